// The smallest edits of frontmatter: they keep comments, order, quoting and line endings.
import { insert, remove, replace, type TextEdit } from '../changes';
import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { lineAround, newlineOf, wholeLines } from './lines';
import { type Entry, entryOf, type Node, type Span } from './tree';
import { yamlString } from './yaml-text';

export const columnOf = (text: string, offset: number): number =>
  offset - lineAround(text, offset).start;

export const lineBreak = ({ text }: SourceFile, column: number): string =>
  newlineOf(text) + ' '.repeat(column);

export const spanOfEntries = (first: Entry, last = first): Span => ({
  start: first.keySpan.start,
  end: Math.max(last.keySpan.end, last.value.end),
});

const BREAK_BEFORE_TEXT = /\n(?=[^\r\n])/g;

/** Indents the lines of a span, other than its first. */
export function indentRest({ text }: SourceFile, { start, end }: Span, by: number): TextEdit[] {
  return [...text.slice(start, end).matchAll(BREAK_BEFORE_TEXT)].map(({ index }) =>
    insert(start + index + 1, ' '.repeat(by)),
  );
}

/** The column at which the keys of a map start. */
export const keyColumnOf = (text: string, map: Node): number =>
  columnOf(text, (map.kind === 'map' ? map.entries[0]?.keySpan.start : undefined) ?? map.start);

/** What goes between two entries of a map. */
export const separatorIn = (source: SourceFile, map: Node): string =>
  map.kind === 'map' && map.isFlow ? ', ' : lineBreak(source, keyColumnOf(source.text, map));

/** Lines as they go into the file: indented, each with the file's own ending. */
export function asLines(source: SourceFile, yaml: string, indent = 0): string {
  const newline = newlineOf(source.text);
  const lines = yaml.replace(/\n$/, '').split('\n');
  return lines.map((line) => (line ? ' '.repeat(indent) + line : '') + newline).join('');
}

/** Adds lines of YAML at the end of the frontmatter. */
export function appendFields(source: SourceFile, yaml: string): TextEdit {
  const { fields, yaml: span } = frontmatterOf(source);
  const indent = keyColumnOf(source.text, fields);
  return insert(lineAround(source.text, span.end).start, asLines(source, yaml, indent));
}

/** Replaces an entry's value with one line of YAML. */
export function replaceValue(
  { text }: SourceFile,
  { keySpan, value }: Entry,
  yaml: string,
): TextEdit {
  const afterColon = text.indexOf(':', keySpan.end) + 1;
  const isOnKeyLine =
    value.end > value.start && !text.slice(afterColon, value.start).includes('\n');
  if (isOnKeyLine) return replace(value, yaml);
  return replace(
    { start: afterColon, end: value.end > value.start ? value.end : afterColon },
    ` ${yaml}`,
  );
}

/** Sets a top-level field to a string, quoted as its old value was. */
export function setField(source: SourceFile, key: string, value: string): TextEdit {
  const entry = entryOf(frontmatterOf(source).fields, key);
  if (!entry) return appendFields(source, `${key}: ${yamlString(value)}`);
  return replaceValue(source, entry, yamlString(value, styleOf(entry.value)));
}

export const styleOf = (node: Node | undefined): 'single' | 'double' | 'plain' =>
  node?.kind === 'scalar' && node.style !== 'block' ? node.style : 'plain';

/** Removes a key with its value. It must be the first thing on its line, as all top-level keys are. */
export function removeEntry({ text }: SourceFile, entry: Entry): TextEdit {
  return remove(wholeLines(text, spanOfEntries(entry)));
}
