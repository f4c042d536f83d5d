// Sorts the entries that name no tool by their cause, so that each gets one finding.
import type { Agent } from '../../claude/agents/agent';
import { derived, interned } from '../../claude/derived';
import { equivalentsOf, PROGRAMS } from '../../claude/facts/foreign-tools';
import { RETIRED_TOOLS, TOOL_ALIASES, TOOLS } from '../../claude/facts/tools';
import { nearMiss } from '../../claude/near-miss';
import type { Session } from '../../claude/session';
import type { Word } from '../../claude/syntax/words';
import type { ToolEntry } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import { configOf } from '../../claude/workspace/config';
import { exceptionsOf } from './exceptions';
import { entriesInForce, TOOL_FIELDS, type ToolField } from './listings';
import { meantMcpName } from './mcp-names';
import { cutSpecifiers, hasStrayPunctuation, isInRemark, isNegated } from './punctuation';

type Cause =
  | 'specifier'
  | 'cut'
  | 'remark'
  | 'negation'
  | 'spaced'
  | 'argument'
  | 'punctuation'
  | 'wildcard'
  | 'keyword'
  | 'retired'
  | 'mcp'
  | 'typo'
  | 'program'
  | 'foreign'
  | 'unknown';

export interface Misname extends ToolEntry {
  readonly cause: Cause;
  /** The tools that its author most likely meant. */
  readonly meant: readonly string[];
}

type Diagnosis = Pick<Misname, 'cause' | 'meant'>;

/** Words for all tools or for none, which Claude Code does not know. */
const KEYWORD = /^(none|all|any|all[-_ ]?tools|everything|inherit(ed)?|default)$/i;

const currentName = (name: string): string[] => {
  const current = RETIRED_TOOLS.has(name) ? RETIRED_TOOLS.get(name) : name;
  return current ? [TOOL_ALIASES.get(current) ?? current] : [];
};

/** Whether one space, and no comma, parts two entries. */
const adjoin = (text: string, one: ToolEntry, next: ToolEntry): boolean =>
  next.start === one.end + 1 && text[one.end] === ' ';

/** The tool whose name a space has cut into these two, as in `Web Search`. */
function joined(text: string, one?: ToolEntry, next?: ToolEntry): string | undefined {
  if (!one || !next || !adjoin(text, one, next)) return undefined;
  const name = one.text + next.text;
  return TOOLS.has(name) ? name : undefined;
}

function diagnoseCut(text: string, entry: ToolEntry, pieces: readonly Word[]): Diagnosis {
  if (entry !== pieces[0]) return { cause: 'cut', meant: [] };
  const whole = text.slice(entry.start, pieces.at(-1)?.end).replace(/\s+/g, ' ');
  return { cause: 'cut', meant: [whole] };
}

const IN_PARENTHESES = /^\(.*\)$/;

/** A cause that lies in how the list is written around the entry. */
function misreadingOf(
  agent: Agent,
  entry: ToolEntry,
  previous?: ToolEntry,
  next?: ToolEntry,
): Diagnosis | undefined {
  const { text } = agent.source;
  if (isInRemark(text, entry)) return { cause: 'remark', meant: [] };
  if (isNegated(text, entry)) return { cause: 'negation', meant: [] };
  const whole = joined(text, entry, next) ?? joined(text, previous, entry);
  if (whole) return { cause: 'spaced', meant: [whole] };
  if (!previous) return undefined;
  // The program's finding covers the `push` of `git push`.
  const isArgument = adjoin(text, previous, entry) && PROGRAMS.test(previous.text);
  if (isArgument && diagnose(agent, entry)?.cause === 'unknown')
    return { cause: 'argument', meant: [] };
  const isDetached = IN_PARENTHESES.test(entry.text) && TOOLS.has(previous.text);
  return isDetached ? { cause: 'specifier', meant: [] } : undefined;
}

/** What a plain word that is no tool stands for. The agents of a session tend to share their mistakes. */
const diagnoseWord = interned((_: Session, word): Diagnosis => {
  if (RETIRED_TOOLS.has(word)) return { cause: 'retired', meant: currentName(word) };
  if (PROGRAMS.test(word)) return { cause: 'program', meant: ['Bash'] };
  const equivalents = equivalentsOf(word);
  const differsByCase = TOOLS.has(word.charAt(0).toUpperCase() + word.slice(1).toLowerCase());
  if (equivalents && !differsByCase) return { cause: 'foreign', meant: equivalents };
  const near = nearMiss(word, [...TOOLS.keys(), ...TOOL_ALIASES.keys(), ...RETIRED_TOOLS.keys()]);
  return near ? { cause: 'typo', meant: currentName(near) } : { cause: 'unknown', meant: [] };
});

const WHOLE_SERVER = /^mcp__[^*]+__\*$/;

function diagnose(agent: Agent, { tool, text }: ToolEntry): Diagnosis | undefined {
  if (hasStrayPunctuation(tool)) return { cause: 'punctuation', meant: [] };
  const mcpName = meantMcpName(agent, tool);
  if (mcpName) return { cause: 'mcp', meant: [mcpName] };
  if (tool.includes('*') && !tool.includes('/') && !WHOLE_SERVER.test(tool))
    return { cause: 'wildcard', meant: [] };
  if (parseMcpName(tool)) return undefined;
  const diagnosis = diagnoseWord(agent.session, tool);
  if (diagnosis.cause !== 'typo') return diagnosis;
  return { cause: 'typo', meant: diagnosis.meant.map((name) => name + text.slice(tool.length)) };
}

const misnameOf = (
  { text, start, end, written, tool, specifier }: ToolEntry,
  { cause, meant }: Diagnosis,
): Misname => ({ text, start, end, written, tool, specifier, cause, meant });

/** In a list written for another product, `read` is no typo and `github` no riddle. */
function asForeign(misname: Misname): Misname {
  const { cause, tool, meant } = misname;
  if (cause === 'mcp') return misnameOf(misname, { cause: 'foreign', meant });
  if (cause !== 'typo' && cause !== 'program' && cause !== 'unknown') return misname;
  return misnameOf(misname, { cause: 'foreign', meant: equivalentsOf(tool) ?? meant });
}

function misnamesIn(agent: Agent, entries: readonly ToolEntry[]): Misname[] {
  if (entries.every(({ tool }) => TOOLS.has(tool))) return [];
  if (KEYWORD.test(entries.map(({ text }) => text).join(' ')))
    return entries.map((entry) => misnameOf(entry, { cause: 'keyword', meant: [] }));

  const known = configOf(agent.session.workspace).known.tools;
  const cuts = cutSpecifiers(entries);
  const found: Misname[] = [];
  entries.forEach((entry, index) => {
    if (TOOLS.has(entry.tool) || known.includes(entry.tool)) return;
    const pieces = cuts.get(entry);
    const diagnosis = pieces
      ? diagnoseCut(agent.source.text, entry, pieces)
      : (misreadingOf(agent, entry, entries[index - 1], entries[index + 1]) ??
        diagnose(agent, entry));
    if (diagnosis) found.push(misnameOf(entry, diagnosis));
  });
  return found.some(({ cause }) => cause === 'foreign') ? found.map(asForeign) : found;
}

export const misnamesOf = derived((agent: Agent): Record<ToolField, readonly Misname[]> => ({
  tools: exceptionsOf(agent).length > 0 ? [] : misnamesIn(agent, entriesInForce(agent, 'tools')),
  disallowedTools: misnamesIn(agent, entriesInForce(agent, 'disallowedTools')),
}));

export function hasMisnames(agent: Agent): boolean {
  const { tools, disallowedTools } = misnamesOf(agent);
  return tools.length > 0 || disallowedTools.length > 0;
}

/** Visits each list that has entries with this cause. */
export function eachListWith(
  agent: Agent,
  cause: Cause,
  visit: (field: ToolField, misnames: readonly Misname[]) => void,
): void {
  if (!hasMisnames(agent)) return;
  const all = misnamesOf(agent);
  for (const field of TOOL_FIELDS) {
    const misnames = all[field].filter((misname) => misname.cause === cause);
    if (misnames.length > 0) visit(field, misnames);
  }
}
