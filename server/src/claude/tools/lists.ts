import type { Agent } from '../agents/agent';
import { cached } from '../derived';
import { entryOf, nodeAt } from '../syntax/tree';
import { listWords, type Word } from '../syntax/words';
import { parseToolRule, type ToolRule } from './tool-rule';

export type ToolEntry = ToolRule & Word;

export interface ToolLists {
  /** The entries of `tools`. */
  readonly allowed: readonly ToolEntry[];
  /** The entries of `disallowedTools`. */
  readonly disallowed: readonly ToolEntry[];
  /** It has no `tools`, or a `*` voids the list. */
  readonly inherits: boolean;
  /** The entries of `disallowedTools` that count: none, if a `*` voids the list. */
  readonly removals: readonly ToolEntry[];
}

const hasStar = (entries: readonly ToolEntry[]): boolean =>
  entries.some(({ text }) => text === '*');

export const toolListsOf = cached(({ source, fields }: Agent): ToolLists => {
  const entriesOf = (field: string): ToolEntry[] =>
    listWords(source.text, nodeAt(fields, field)).map(({ text, start, end }) => {
      const { written, tool, specifier } = parseToolRule(text);
      return { text, start, end, written, tool, specifier };
    });
  const allowed = entriesOf('tools');
  const disallowed = entriesOf('disallowedTools');
  return {
    allowed,
    disallowed,
    inherits: !entryOf(fields, 'tools') || hasStar(allowed),
    removals: hasStar(disallowed) ? [] : disallowed,
  };
});

const indexOf = cached((entries: readonly ToolEntry[]) =>
  entries.reduceRight((index, entry) => index.set(entry.tool, entry), new Map<string, ToolEntry>()),
);

/** Up to this length, searching a list costs less than indexing it. */
const SHORT_LIST = 32;

/** The first entry of the list for this tool. */
export function entryFor(entries: readonly ToolEntry[], tool: string): ToolEntry | undefined {
  if (entries.length > SHORT_LIST) return indexOf(entries).get(tool);
  return entries.find((entry) => entry.tool === tool);
}

/** The entry for the first of these tools that the list has. */
export function entryForAny(
  entries: readonly ToolEntry[],
  tools: readonly string[],
): ToolEntry | undefined {
  const listed = tools.find((tool) => entryFor(entries, tool));
  return listed === undefined ? undefined : entryFor(entries, listed);
}
