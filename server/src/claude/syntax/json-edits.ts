import { modify } from 'jsonc-parser';
import { type Change, editOf } from '../changes';
import type { Host } from '../host';
import { isObject, jsonTree, parseJson } from './json';
import { newlineOf, textStart } from './lines';
import { type Node, nodeAt, type NodePath } from './tree';

const FIRST_INDENT = /^[ \t]+(?=")/m;

function isBlocked(root: Node, path: NodePath): boolean {
  return path.some((step, depth) => {
    const parent = nodeAt(root, ...path.slice(0, depth));
    return parent !== undefined && parent.kind !== (typeof step === 'number' ? 'list' : 'map');
  });
}

/**
 * The change that sets a value in a JSON file, or with `undefined` removes it. An index of -1
 * appends to a list; to remove an item, set the whole list, as jsonc-parser breaks a one-line list
 * that loses its last. A missing file is created, and one that does not parse, or has a value of
 * another shape on the way, is left alone.
 */
export function setJsonValue(
  host: Host,
  file: string,
  path: NodePath,
  value: unknown,
): Change | undefined {
  const source = host.read(file);
  const text = source?.text ?? '';
  if (source?.refusal) return undefined;
  if (source && text.trim() !== '' && !isObject(parseJson(source).value)) return undefined;
  if (source && isBlocked(jsonTree(source).root, path)) return undefined;
  const indent = FIRST_INDENT.exec(text)?.[0] ?? '  ';
  const formattingOptions = {
    insertSpaces: !indent.includes('\t'),
    tabSize: indent.length,
    eol: newlineOf(text),
  };
  const from = textStart(text);
  const edits = modify(text.slice(from), [...path], value, { formattingOptions }).map(
    ({ offset, length, content }) => ({
      start: from + offset,
      end: from + offset + length,
      text: content,
    }),
  );
  if (source) return editOf(source, ...edits);
  return { kind: 'create', file, text: `${edits.map((edit) => edit.text).join('')}\n` };
}
