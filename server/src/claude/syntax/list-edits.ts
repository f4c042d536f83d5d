// Edits of a list such as `tools`, in the style in use: commas, a flow list or a block list.
import { insert, remove, replace, type TextEdit } from '../changes';
import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { lineAround, textOf, wholeLines } from './lines';
import { covers, type Entry, entryOf, type ListNode, type Node, type Span } from './tree';
import { listWords, type Word } from './words';
import { appendFields, asLines, replaceValue, styleOf } from './yaml-edits';
import { yamlString } from './yaml-text';

/** A word of the list, and what is to stand in its place. */
interface Slot extends Word {
  readonly next: readonly string[];
}

const trimmedEnd = (text: string, span: Span): number =>
  span.start + textOf(text, span).trimEnd().length;

const isKept = ({ text, next }: Slot): boolean => next.length === 1 && next[0] === text;
const nextOf = (slots: readonly Slot[]): string[] => slots.flatMap(({ next }) => next);

/** Removes each run of neighbours with one separator: the one after it, unless a comma would go. */
function removeInline(
  text: string,
  all: readonly Span[],
  isRemoved: (index: number) => boolean,
): TextEdit[] {
  return all.flatMap((first, index) => {
    if (!isRemoved(index) || (index > 0 && isRemoved(index - 1))) return [];
    const next = all.findIndex((_, later) => later > index && !isRemoved(later));
    const [before, after] = [all[index - 1], all[next]];
    const { end } = all.at(next < 0 ? -1 : next - 1) ?? first;
    if (after && (!before || text.slice(before.end, first.start).includes(',')))
      return remove({ start: first.start, end: after.start });
    return remove({ start: before?.end ?? first.start, end });
  });
}

/** Edits the words inside one string, or writes it anew where its quoting would not hold them. */
function editString(text: string, node: Node, slots: readonly Slot[], inFlow: boolean): TextEdit[] {
  const joined = nextOf(slots).join(', ');
  const style = styleOf(node);
  const written = yamlString(joined, style, inFlow);
  const fits = (style === 'plain' ? written : written.slice(1, -1)) === joined;
  if (!fits || slots.some((slot) => textOf(text, slot) !== slot.text)) {
    return [replace({ start: node.start, end: trimmedEnd(text, node) }, written)];
  }
  const [first, second] = slots;
  const gap = first && second ? text.slice(first.end, second.start) : '';
  const separator = gap === ',' || gap === ' ' ? gap : ', ';
  return [
    ...slots
      .filter((slot) => slot.next.length > 0 && !isKept(slot))
      .map((slot) => replace(slot, slot.next.join(separator))),
    ...removeInline(text, slots, (index) => slots[index]?.next.length === 0),
  ];
}

const INDENT_AND_DASH = /^(\s*)(-\s+)?$/;
const COMMA_AND_COMMENT = /^(\s*,?\s*)(#.*)?$/;

/** Removes an item that has its lines to itself. A comment after it stays. */
function removeItemLines(text: string, item: Span): TextEdit | undefined {
  const { start } = lineAround(text, item.start);
  const before = INDENT_AND_DASH.exec(text.slice(start, item.start));
  const end = trimmedEnd(text, item);
  const after = COMMA_AND_COMMENT.exec(text.slice(end, lineAround(text, end).end));
  if (!before || !after) return undefined;
  if (!after[2]) return remove(wholeLines(text, item));
  return remove({ start: start + (before[1]?.length ?? 0), end: end + (after[1]?.length ?? 0) });
}

function replaceItem(source: SourceFile, list: ListNode, item: Node, next: string[]): TextEdit[] {
  const { text } = source;
  const written = next.map((each) => yamlString(each, styleOf(item), list.isFlow));
  if (list.isFlow) return [replace(item, written.join(', '))];
  const [first = '', ...rest] = written;
  const indent = text.slice(lineAround(text, list.start).start).search(/\S/);
  const lines = rest.map((each) => asLines(source, `- ${each}`, indent)).join('');
  return [replace(item, first), ...(lines ? [insert(wholeLines(text, item).end, lines)] : [])];
}

/** Removes items of a list. A block list that loses all of them is left with no value. */
export function removeItems(text: string, list: ListNode, gone: readonly Node[]): TextEdit[] {
  const byLines = gone.flatMap((item) => removeItemLines(text, item) ?? []);
  if (byLines.length === gone.length) return byLines;
  return removeInline(text, list.items, (index) => gone.some((item) => item === list.items[index]));
}

function editItems(source: SourceFile, list: ListNode, slots: readonly Slot[]): TextEdit[] {
  const gone: Node[] = [];
  const edits = list.items.flatMap((item) => {
    const own = slots.filter(({ start, end }) => item.start <= start && end <= item.end);
    if (own.every(isKept)) return [];
    const next = nextOf(own);
    if (next.length === 0) {
      gone.push(item);
      return [];
    }
    const isBlockText = item.kind === 'scalar' && item.style === 'block';
    return own.length > 1 || isBlockText
      ? editString(source.text, item, own, list.isFlow)
      : replaceItem(source, list, item, next);
  });
  return [...edits, ...removeItems(source.text, list, gone)];
}

const commaList = (items: readonly string[], node?: Node): string =>
  items.length === 0 ? '[]' : yamlString(items.join(', '), styleOf(node));

function rewrite(source: SourceFile, entry: Entry, items: readonly string[]): TextEdit[] {
  const { text } = source;
  const { value, keySpan } = entry;
  if (value.kind === 'list' && value.isFlow) {
    const written = items.map((item) => yamlString(item, styleOf(value.items[0]), true));
    return [replace(value, `[${written.join(', ')}]`)];
  }
  const end = trimmedEnd(text, value);
  if (value.kind !== 'list' || !value.items.every(({ start }) => covers(value, start)))
    return [replaceValue(source, { ...entry, value: { ...value, end } }, commaList(items, value))];
  return [
    insert(text.indexOf(':', keySpan.end) + 1, ` ${commaList(items)}`),
    ...removeItems(text, value, value.items),
  ];
}

function edit(source: SourceFile, entry: Entry, slots: readonly Slot[]): TextEdit[] {
  const { value } = entry;
  const next = nextOf(slots);
  // The words of an alias lie at its anchor, which other keys may share.
  const isAlias = source.text[value.start] === '*' && value.kind === 'list';
  if (slots.every(isKept)) return [];
  if (next.length === 0 || isAlias) return rewrite(source, entry, next);
  if (value.kind === 'list') return editItems(source, value, slots);
  return editString(source.text, value, slots, false);
}

/** Puts other words in the place of some of a top-level list's, but none that it holds already. */
export function replaceInList(
  source: SourceFile,
  key: string,
  replacements: ReadonlyMap<string, readonly string[]>,
): TextEdit[] {
  const entry = entryOf(frontmatterOf(source).fields, key);
  const words = listWords(source.text, entry?.value);
  const present = new Set(words.map(({ text }) => text).filter((text) => !replacements.has(text)));
  const isNew = (text: string): boolean => present.size < present.add(text).size;
  const slots = words.map((word) => ({
    ...word,
    next: replacements.get(word.text)?.filter(isNew) ?? [word.text],
  }));
  return entry ? edit(source, entry, slots) : [];
}

/**
 * The edits that make a top-level list hold exactly these items. Those that it has stay where they
 * are, and new ones take the freed places first. A missing list is added.
 */
export function setList(source: SourceFile, key: string, items: readonly string[]): TextEdit[] {
  const entry = entryOf(frontmatterOf(source).fields, key);
  if (!entry) return [appendFields(source, `${key}: ${commaList(items)}`)];
  const words = listWords(source.text, entry.value);
  if (words.length === 0) return rewrite(source, entry, items);
  const added = items.filter((item) => !words.some(({ text }) => text === item));
  const slots = words.map((word) => ({
    ...word,
    next: items.includes(word.text) ? [word.text] : added.splice(0, 1),
  }));
  slots.at(-1)?.next.push(...added);
  return edit(source, entry, slots);
}

/** The edits that add items to the end of a top-level list. */
export function addToList(source: SourceFile, key: string, items: readonly string[]): TextEdit[] {
  const words = listWords(source.text, entryOf(frontmatterOf(source).fields, key)?.value);
  return setList(source, key, [...words.map(({ text }) => text), ...items]);
}
