// Sorts the entries that name no tool by their cause, so that each gets one finding.
import type { Agent } from '../../claude/agents/agent';
import { derived } from '../../claude/derived';
import { equivalentsOf, PROGRAMS } from '../../claude/facts/foreign-tools';
import { RETIRED_TOOLS, TOOL_ALIASES, TOOLS } from '../../claude/facts/tools';
import { nearMiss } from '../../claude/near-miss';
import { type ToolEntry, toolListsOf } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import { configOf } from '../../claude/workspace/config';
import { meantMcpName } from './mcp-names';
import { hasStrayPunctuation } from './punctuation';

const TOOL_FIELDS = ['tools', 'disallowedTools'] as const;
export type ToolField = (typeof TOOL_FIELDS)[number];

type Cause =
  | 'specifier'
  | 'punctuation'
  | 'wildcard'
  | 'everything'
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

const EVERYTHING = /^(all|any|all[-_ ]?tools|everything|inherit(ed)?|default)$/i;

const currentName = (name: string): string[] => {
  const current = RETIRED_TOOLS.has(name) ? RETIRED_TOOLS.get(name) : name;
  return current ? [TOOL_ALIASES.get(current) ?? current] : [];
};

function diagnose(
  agent: Agent,
  { tool, text }: ToolEntry,
  previous: ToolEntry | undefined,
): Diagnosis | undefined {
  if (/^\(.*\)$/.test(text) && TOOLS.has(previous?.text ?? ''))
    return { cause: 'specifier', meant: [] };
  if (hasStrayPunctuation(tool)) return { cause: 'punctuation', meant: [] };
  const mcpName = meantMcpName(agent, tool);
  if (mcpName) return { cause: 'mcp', meant: [mcpName] };
  const isWholeServer = /^mcp__[^*]+__\*$/.test(tool);
  if (tool.includes('*') && !tool.includes('/') && !isWholeServer)
    return { cause: 'wildcard', meant: [] };
  if (parseMcpName(tool)) return undefined;
  if (RETIRED_TOOLS.has(tool)) return { cause: 'retired', meant: currentName(tool) };
  if (PROGRAMS.test(tool)) return { cause: 'program', meant: ['Bash'] };

  const near = nearMiss(tool, [...TOOLS.keys(), ...TOOL_ALIASES.keys(), ...RETIRED_TOOLS.keys()]);
  const equivalents = equivalentsOf(tool);
  if (equivalents && near?.toLowerCase() !== tool.toLowerCase())
    return { cause: 'foreign', meant: equivalents };
  if (!near) return { cause: 'unknown', meant: [] };
  return { cause: 'typo', meant: currentName(near).map((name) => name + text.slice(tool.length)) };
}

function misnamesIn(agent: Agent, entries: readonly ToolEntry[]): Misname[] {
  const suspects = entries.filter(({ tool }) => !TOOLS.has(tool));
  if (suspects.length === 0) return [];
  if (EVERYTHING.test(entries.map(({ text }) => text).join(' ')))
    return entries.map((entry) => ({ ...entry, cause: 'everything', meant: [] }));

  const known = configOf(agent.session.workspace).known.tools;
  const found = suspects.flatMap((entry) => {
    const diagnosis = known.includes(entry.tool)
      ? undefined
      : diagnose(agent, entry, entries[entries.indexOf(entry) - 1]);
    return diagnosis ? { ...entry, ...diagnosis } : [];
  });
  if (!found.some(({ cause }) => cause === 'foreign')) return found;
  // In a list written for another product, `read` is no typo and `github` no riddle.
  return found.map((misname) =>
    ['mcp', 'typo', 'program', 'unknown'].includes(misname.cause)
      ? {
          ...misname,
          cause: 'foreign',
          meant:
            misname.cause === 'mcp'
              ? misname.meant
              : (equivalentsOf(misname.tool) ?? misname.meant),
        }
      : misname,
  );
}

/** The entries of a list that count: none, where a `*` voids it. */
export function entriesInForce(agent: Agent, field: ToolField): readonly ToolEntry[] {
  const { allowed, inherits, removals } = toolListsOf(agent);
  if (field === 'disallowedTools') return removals;
  return inherits ? [] : allowed;
}

export const misnamesOf = derived((agent: Agent): Record<ToolField, readonly Misname[]> => ({
  tools: misnamesIn(agent, entriesInForce(agent, 'tools')),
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
