// Edits inside the nested maps and lists of `hooks`. They keep comments and quoting.
import { insert, remove, replace, type TextEdit } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { lineAround } from '../../claude/syntax/lines';
import { entryOf, type MapNode, type Node } from '../../claude/syntax/tree';
import {
  columnOf,
  lineBreak,
  removeEntry,
  separatorIn,
  spanOfEntries,
  styleOf,
} from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import { type Fix, unsafeFix } from '../rule';

/** Adds a line such as `type: command` before the other entries of a map. */
export function addFirst(source: SourceFile, map: MapNode, yaml: string): TextEdit[] {
  const start = map.entries[0]?.keySpan.start;
  if (start === undefined) return [];
  return [insert(start, yaml + separatorIn(source, map))];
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

/** The fix that takes a key out of a map that has others. */
export function keyRemovalOf(source: SourceFile, map: MapNode, key: string): Fix[] {
  const entry = entryOf(map, key);
  if (!entry || entry.isMerged || map.entries.length < 2) return [];
  const index = map.entries.indexOf(entry);
  const [previous, next] = [map.entries[index - 1], map.entries[index + 1]];
  const { start, end } = spanOfEntries(entry);
  // The first key shares its line with the list's dash.
  const inLine = previous
    ? { start: spanOfEntries(previous).end, end }
    : { start, end: next?.keySpan.start ?? end };
  const edit = previous && !map.isFlow ? removeEntry(source, entry) : remove(inLine);
  return [unsafeFix(`Remove \`${key}\``, source, edit)];
}

/** Gives a string another value, in its old quotes if they can hold it. */
export function setString(node: Node, value: string): TextEdit {
  const style = styleOf(node) === 'plain' && value.includes('"') ? 'single' : styleOf(node);
  return replace(node, yamlString(value, style, true));
}
