import { type Node as JsonNode, type ParseError, parseTree } from 'jsonc-parser';
import { CONFIG_NAME } from '../config-name';
import { cached } from '../derived';
import type { Host, SourceFile } from '../host';
import { BOM, textStart } from './lines';
import { EMPTY_MAP, type Entry, type Node, plainValue, type ScalarNode, type Span } from './tree';

export type JsonObject = Readonly<Record<string, unknown>>;

export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asArray(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Our own configuration may have comments and trailing commas. Claude Code's files may not. */
const isLenient = ({ path }: SourceFile): boolean => path.endsWith(CONFIG_NAME);

/** The value as it is read: undefined if the file has any fault. */
export const parseJson = cached((source: SourceFile): { readonly value: unknown } => {
  if (isLenient(source)) {
    const { root, errors } = jsonTree(source);
    return { value: errors.length === 0 && root !== EMPTY_MAP ? plainValue(root) : undefined };
  }
  try {
    return { value: JSON.parse(source.text.slice(textStart(source.text))) as unknown };
  } catch {
    return { value: undefined };
  }
});

/** The object in a JSON file, or an empty one. */
export function readJsonObject(host: Host, path: string): JsonObject {
  const source = host.read(path);
  return asObject(source && parseJson(source).value);
}

export interface JsonTree {
  /** What could be read, also of a broken file. */
  readonly root: Node;
  readonly errors: readonly ParseError[];
}

/** The file with places. It costs more than `parseJson`, so ask only when a place is needed. */
export const jsonTree = cached((source: SourceFile): JsonTree => {
  const errors: ParseError[] = [];
  const text = source.text.startsWith(BOM) ? ` ${source.text.slice(1)}` : source.text;
  try {
    const root = parseTree(text, errors, {
      disallowComments: !isLenient(source),
      allowTrailingComma: isLenient(source),
    });
    return { root: root ? toNode(root) : EMPTY_MAP, errors };
  } catch (error) {
    // Nested deeper than the stack allows.
    if (error instanceof RangeError) return { root: EMPTY_MAP, errors };
    throw error;
  }
});

const spanOf = (node: JsonNode): Span => ({ start: node.offset, end: node.offset + node.length });

function toNode(node: JsonNode): Node {
  const children = node.children ?? [];
  if (node.type === 'array') {
    return { kind: 'list', isFlow: true, items: children.map(toNode), ...spanOf(node) };
  }
  if (node.type === 'object') {
    return { kind: 'map', isFlow: true, entries: children.flatMap(toEntry), ...spanOf(node) };
  }
  const hasBothQuotes = typeof node.value === 'string' && node.length >= node.value.length + 2;
  const style = hasBothQuotes ? 'double' : 'plain';
  return { kind: 'scalar', value: node.value as ScalarNode['value'], style, ...spanOf(node) };
}

function toEntry(property: JsonNode): Entry[] {
  const [key, value] = property.children ?? [];
  return key && value
    ? [{ key: String(key.value), keySpan: spanOf(key), value: toNode(value) }]
    : [];
}
