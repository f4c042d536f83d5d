/** Offsets into a file's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Place extends Span {
  readonly file: string;
}

export interface ScalarNode extends Span {
  readonly kind: 'scalar';
  /** Null also where nothing is written. */
  readonly value: string | number | boolean | null;
  /** As written: a value that only Claude Code's repair quotes is plain. */
  readonly style: 'plain' | 'single' | 'double' | 'block';
}

export interface TextNode extends ScalarNode {
  readonly value: string;
}

export interface ListNode extends Span {
  readonly kind: 'list';
  readonly isFlow: boolean;
  readonly items: readonly Node[];
}

export interface MapNode extends Span {
  readonly kind: 'map';
  readonly isFlow: boolean;
  /** Repeated keys are all here, and the last one counts. */
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly key: string;
  readonly keySpan: Span;
  readonly value: Node;
  /** It comes from a YAML merge key, so it may be overridden on purpose. */
  readonly isMerged?: boolean;
}

/** A value of YAML or JSON, with its place. An alias has its own span and its anchor's content. */
export type Node = ScalarNode | ListNode | MapNode;
export type NodePath = readonly (string | number)[];

export const EMPTY_MAP: MapNode = { kind: 'map', isFlow: false, entries: [], start: 0, end: 0 };

export const placeOf = (file: string, { start, end }: Span): Place => ({ file, start, end });
export const topOf = (file: string): Place => ({ file, start: 0, end: 0 });
/** Whether two spans overlap or meet. */
export const touches = (one: Span, other: Span): boolean =>
  one.start <= other.end && other.start <= one.end;
export const covers = (span: Span, offset: number): boolean =>
  span.start <= offset && offset <= span.end;

export const isText = (node: Node | undefined): node is TextNode =>
  node?.kind === 'scalar' && typeof node.value === 'string';

/** No value is written, or `null` is. */
export const isNothing = (node: Node): boolean => node.kind === 'scalar' && node.value === null;

export function entryOf(node: Node | undefined, key: string): Entry | undefined {
  if (node?.kind !== 'map') return undefined;
  // Each rule asks this of each file, and `findLast` costs several times as much as a loop.
  const { entries } = node;
  for (let index = entries.length - 1; index >= 0; index--) {
    if (entries[index]?.key === key) return entries[index];
  }
  return undefined;
}

/** The entries that count: the last of each key. */
export function entriesOf(node: Node | undefined): Entry[] {
  if (node?.kind !== 'map') return [];
  return [...new Map(node.entries.map((entry) => [entry.key, entry])).values()];
}

export function itemsOf(node: Node | undefined): readonly Node[] {
  return node?.kind === 'list' ? node.items : [];
}

const childOf = (node: Node | undefined, step: string | number): Node | undefined =>
  typeof step === 'number' ? itemsOf(node)[step] : entryOf(node, step)?.value;

export function nodeAt(root: Node | undefined, ...path: NodePath): Node | undefined {
  return path.reduce(childOf, root);
}

/** The entry that the last step of a path names. */
export function entryAt(root: Node | undefined, path: NodePath): Entry | undefined {
  return entryOf(nodeAt(root, ...path.slice(0, -1)), String(path.at(-1)));
}

export function scalarAt(
  root: Node | undefined,
  ...path: NodePath
): ScalarNode['value'] | undefined {
  const node = path.reduce(childOf, root);
  return node?.kind === 'scalar' ? node.value : undefined;
}

export function stringAt(root: Node | undefined, ...path: NodePath): string | undefined {
  const node = path.reduce(childOf, root);
  return isText(node) ? node.value : undefined;
}

/** The node as plain data. */
export function plainValue(node: Node): unknown {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.items.map(plainValue);
  return Object.fromEntries(node.entries.map(({ key, value }) => [key, plainValue(value)]));
}
