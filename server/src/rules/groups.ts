// For one finding about several things.
import type { Span } from '../claude/syntax/tree';
import type { Word } from '../claude/syntax/words';
import { listed, quoted } from '../claude/wording';

const MOST_NAMED = 4;

/** "`a`, `b` and `c`", cut short for a long list. */
export function named(names: readonly string[], conjunction?: 'or'): string {
  const all = [...new Set(names)];
  if (all.length <= MOST_NAMED) return listed(all.map(quoted), conjunction);
  const shown = all.slice(0, MOST_NAMED - 1).map(quoted);
  return listed([...shown, `${all.length - shown.length} more`], conjunction);
}

export const textsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);

export const itOrThem = ({ length }: readonly unknown[]): string => (length > 1 ? 'them' : 'it');

export const spanOver = (spans: readonly Span[]): Span => ({
  start: spans[0]?.start ?? 0,
  end: spans.at(-1)?.end ?? 0,
});

export type Group<Item> = [Item, ...Item[]];

/** Sorts items into groups that keep their order. */
export function groupsOf<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Group<Item>[] {
  if (items.length === 0) return [];
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
