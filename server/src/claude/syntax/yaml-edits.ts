// The smallest edits of frontmatter: they keep comments, order, quoting and line endings.
import { insert, remove, replace, type TextEdit } from '../changes';
import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { lineAround, newlineOf, wholeLines } from './lines';
import { type Entry, entryOf, type Node } from './tree';
import { yamlString } from './yaml-text';

export const columnOf = (text: string, offset: number): number =>
  offset - lineAround(text, offset).start;

/** Lines as they go into the file: indented, each with the file's own ending. */
export function asLines(source: SourceFile, yaml: string, indent = 0): string {
  const newline = newlineOf(source.text);
  const lines = yaml.replace(/\n$/, '').split('\n');
  return lines.map((line) => (line ? ' '.repeat(indent) + line : '') + newline).join('');
}

/** Adds lines of YAML at the end of the frontmatter. */
export function appendFields(source: SourceFile, yaml: string): TextEdit {
  const { fields, yaml: span } = frontmatterOf(source);
  const indent = fields.entries[0] ? columnOf(source.text, fields.entries[0].keySpan.start) : 0;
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
export function removeEntry({ text }: SourceFile, { keySpan, value }: Entry): TextEdit {
  return remove(wholeLines(text, { start: keySpan.start, end: Math.max(keySpan.end, value.end) }));
}
