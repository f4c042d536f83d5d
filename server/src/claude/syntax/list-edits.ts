// Edits of a list such as `tools`, in the style in use: commas, a flow list or a block list.
import { insert, remove, replace, type TextEdit } from '../changes';
import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { lineAround, wholeLines } from './lines';
import { type Entry, entryOf, type ListNode } from './tree';
import { listWords } from './words';
import { appendFields, asLines, replaceValue, styleOf } from './yaml-edits';
import { yamlString } from './yaml-text';

const commaList = (items: readonly string[], entry?: Entry): string =>
  items.length === 0 ? '[]' : yamlString(items.join(', '), styleOf(entry?.value));

/** Lines that stay as they are keep their comments. */
function editBlockList(source: SourceFile, list: ListNode, items: readonly string[]): TextEdit[] {
  const { text } = source;
  const indent = text.slice(lineAround(text, list.start).start).search(/\S/);
  const style = styleOf(list.items[0]);
  const lineFor = (item: string): string => asLines(source, `- ${yamlString(item, style)}`, indent);
  const present = new Set(listWords(text, list).map((word) => word.text));
  const added = items.filter((item) => !present.has(item));
  const edits = list.items.flatMap((node): TextEdit[] => {
    const words = listWords(text, node).map((word) => word.text);
    const kept = words.filter((word) => items.includes(word));
    if (kept.length === words.length) return [];
    const successor = kept.length > 0 ? kept.join(', ') : added.shift();
    return [
      successor
        ? replace(node, yamlString(successor, styleOf(node)))
        : remove(wholeLines(text, node)),
    ];
  });
  return added.length > 0
    ? [...edits, insert(wholeLines(text, list).end, added.map(lineFor).join(''))]
    : edits;
}

/** The edits that make a top-level list hold exactly these items. It is added if it is missing. */
export function setList(source: SourceFile, key: string, items: readonly string[]): TextEdit[] {
  const entry = entryOf(frontmatterOf(source).fields, key);
  if (!entry) return [appendFields(source, `${key}: ${commaList(items)}`)];
  const { value } = entry;
  if (value.kind !== 'list' || items.length === 0)
    return [replaceValue(source, entry, commaList(items, entry))];
  if (!value.isFlow) return editBlockList(source, value, items);
  const style = styleOf(value.items[0]);
  return [replace(value, `[${items.map((item) => yamlString(item, style, true)).join(', ')}]`)];
}
