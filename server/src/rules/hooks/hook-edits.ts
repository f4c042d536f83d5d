// Edits inside the nested maps and lists of `hooks`. They keep comments and quoting.
import { insert, replace, type TextEdit } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { lineAround, newlineOf } from '../../claude/syntax/lines';
import type { Entry, MapNode, Node, Span } from '../../claude/syntax/tree';
import { columnOf, styleOf } from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';

export const lineBreak = ({ text }: SourceFile, column: number): string =>
  newlineOf(text) + ' '.repeat(column);

export const spanOfEntries = (first: Entry, last = first): Span => ({
  start: first.keySpan.start,
  end: Math.max(last.keySpan.end, last.value.end),
});

/** Indents the lines of a span, other than its first. */
export function indentRest({ text }: SourceFile, { start, end }: Span, by: number): TextEdit[] {
  return [...text.slice(start, end).matchAll(/\n(?=[^\r\n])/g)].map(({ index }) =>
    insert(start + index + 1, ' '.repeat(by)),
  );
}

/** Adds a line such as `type: command` before the other entries of a map. */
export function addFirst(source: SourceFile, map: MapNode, yaml: string): TextEdit[] {
  const start = map.entries[0]?.keySpan.start;
  if (start === undefined) return [];
  const gap = map.isFlow ? ', ' : lineBreak(source, columnOf(source.text, start));
  return [insert(start, yaml + gap)];
}

/** Adds such a line after them. */
export function addLast(source: SourceFile, map: MapNode, yaml: string): TextEdit[] {
  const last = map.entries.at(-1);
  if (!last) return [];
  const { start, end } = spanOfEntries(last);
  if (map.isFlow) return [insert(end, `, ${yaml}`)];
  const gap = lineBreak(source, columnOf(source.text, start));
  return [insert(lineAround(source.text, end - 1).end, gap + yaml)];
}

/** Gives a string another value, in its old quotes if they can hold it. */
export function setString(node: Node, value: string): TextEdit {
  const style = styleOf(node) === 'plain' && value.includes('"') ? 'single' : styleOf(node);
  return replace(node, yamlString(value, style, true));
}
