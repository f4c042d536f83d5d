// Sorts the entries that name no tool by their cause, so that each gets one finding.
import type { Agent } from '../../claude/agents/agent';
import { derived } from '../../claude/derived';
import { equivalentsOf, PROGRAMS } from '../../claude/facts/foreign-tools';
import { RETIRED_TOOLS, TOOL_ALIASES, TOOLS } from '../../claude/facts/tools';
import { nearMiss } from '../../claude/near-miss';
import { type ToolEntry, toolListsOf } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import { configOf } from '../../claude/workspace/config';
import { exceptionsOf } from './exceptions';
import { meantMcpName } from './mcp-names';
import { cutSpecifiers, hasStrayPunctuation, isInRemark, isNegated } from './punctuation';

const TOOL_FIELDS = ['tools', 'disallowedTools'] as const;
export type ToolField = (typeof TOOL_FIELDS)[number];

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
const adjoin = (text: string, one?: ToolEntry, next?: ToolEntry): boolean =>
  one !== undefined && next !== undefined && text.slice(one.end, next.start) === ' ';

/** The tool whose name a space has cut into these two, as in `Web Search`. */
function joined(text: string, one?: ToolEntry, next?: ToolEntry): string | undefined {
  const name = `${one?.text ?? ''}${next?.text ?? ''}`;
  return adjoin(text, one, next) && TOOLS.has(name) ? name : undefined;
}

/** A cause that lies in how the list is written around the entry. */
function misreadingOf(
  agent: Agent,
  entries: readonly ToolEntry[],
  entry: ToolEntry,
): Diagnosis | undefined {
  const { text } = agent.source;
  const pieces = cutSpecifiers(entries).find((each) => each.includes(entry));
  if (pieces) {
    const whole = text.slice(entry.start, pieces.at(-1)?.end).replace(/\s+/g, ' ');
    return { cause: 'cut', meant: entry === pieces[0] ? [whole] : [] };
  }
  if (isInRemark(text, entry)) return { cause: 'remark', meant: [] };
  if (isNegated(text, entry)) return { cause: 'negation', meant: [] };
  const index = entries.indexOf(entry);
  const [previous, next] = [entries[index - 1], entries[index + 1]];
  const whole = joined(text, entry, next) ?? joined(text, previous, entry);
  if (whole) return { cause: 'spaced', meant: [whole] };
  // The program's finding covers the `push` of `git push`.
  const isArgument = adjoin(text, previous, entry) && PROGRAMS.test(previous?.text ?? '');
  if (isArgument && diagnose(agent, entry)?.cause === 'unknown')
    return { cause: 'argument', meant: [] };
  const isDetached = /^\(.*\)$/.test(entry.text) && TOOLS.has(previous?.text ?? '');
  return isDetached ? { cause: 'specifier', meant: [] } : undefined;
}

function diagnose(agent: Agent, { tool, text }: ToolEntry): Diagnosis | undefined {
  if (hasStrayPunctuation(tool)) return { cause: 'punctuation', meant: [] };
  const mcpName = meantMcpName(agent, tool);
  if (mcpName) return { cause: 'mcp', meant: [mcpName] };
  const isWholeServer = /^mcp__[^*]+__\*$/.test(tool);
  if (tool.includes('*') && !tool.includes('/') && !isWholeServer)
    return { cause: 'wildcard', meant: [] };
  if (parseMcpName(tool)) return undefined;
  if (RETIRED_TOOLS.has(tool)) return { cause: 'retired', meant: currentName(tool) };
  if (PROGRAMS.test(tool)) return { cause: 'program', meant: ['Bash'] };

  const equivalents = equivalentsOf(tool);
  const differsByCase = TOOLS.has(tool.charAt(0).toUpperCase() + tool.slice(1).toLowerCase());
  if (equivalents && !differsByCase) return { cause: 'foreign', meant: equivalents };
  const near = nearMiss(tool, [...TOOLS.keys(), ...TOOL_ALIASES.keys(), ...RETIRED_TOOLS.keys()]);
  if (!near) return { cause: 'unknown', meant: [] };
  return { cause: 'typo', meant: currentName(near).map((name) => name + text.slice(tool.length)) };
}

/** In a list written for another product, `read` is no typo and `github` no riddle. */
function asForeign(misname: Misname): Misname {
  const { cause, tool, meant } = misname;
  if (cause === 'mcp') return { ...misname, cause: 'foreign' };
  if (cause !== 'typo' && cause !== 'program' && cause !== 'unknown') return misname;
  return { ...misname, cause: 'foreign', meant: equivalentsOf(tool) ?? meant };
}

function misnamesIn(agent: Agent, entries: readonly ToolEntry[]): Misname[] {
  const suspects = entries.filter(({ tool }) => !TOOLS.has(tool));
  if (suspects.length === 0) return [];
  if (KEYWORD.test(entries.map(({ text }) => text).join(' ')))
    return entries.map((entry) => ({ ...entry, cause: 'keyword', meant: [] }));

  const known = configOf(agent.session.workspace).known.tools;
  const found = suspects.flatMap((entry) => {
    if (known.includes(entry.tool)) return [];
    const diagnosis = misreadingOf(agent, entries, entry) ?? diagnose(agent, entry);
    return diagnosis ? { ...entry, ...diagnosis } : [];
  });
  return found.some(({ cause }) => cause === 'foreign') ? found.map(asForeign) : found;
}

/** The entries of a list that count: none, where a `*` voids it. */
export function entriesInForce(agent: Agent, field: ToolField): readonly ToolEntry[] {
  const { allowed, inherits, removals } = toolListsOf(agent);
  if (field === 'disallowedTools') return removals;
  return inherits ? [] : allowed;
}

export const misnamesOf = derived((agent: Agent): Record<ToolField, readonly Misname[]> => ({
  tools: exceptionsOf(agent).length > 0 ? [] : misnamesIn(agent, entriesInForce(agent, 'tools')),
  disallowedTools: misnamesIn(agent, entriesInForce(agent, 'disallowedTools')),
}));

/** Visits each list that has entries with this cause. */
export function eachListWith(
  agent: Agent,
  cause: Cause,
  visit: (field: ToolField, misnames: readonly Misname[]) => void,
): void {
  const all = misnamesOf(agent);
  for (const field of TOOL_FIELDS) {
    const misnames = all[field].filter((misname) => misname.cause === cause);
    if (misnames.length > 0) visit(field, misnames);
  }
}
