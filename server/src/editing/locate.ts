import { covers, type Entry, type Node, type NodePath } from '../claude/syntax/tree';

/** The key or the value at an offset. */
export interface Location {
  /** Leads to the value, also from its key. */
  readonly path: NodePath;
  readonly node: Node;
  /** The maps and lists around it, outermost first. */
  readonly parents: readonly Node[];
  /** Present if the offset is on a key. */
  readonly key?: Entry;
}

export function locate(
  node: Node,
  offset: number,
  path: NodePath = [],
  outer: readonly Node[] = [],
): Location | undefined {
  if (node.kind === 'scalar') return { path, node, parents: outer };
  const parents = [...outer, node];
  if (node.kind === 'list') {
    const index = node.items.findIndex((item) => covers(item, offset));
    const item = node.items[index];
    return item && locate(item, offset, [...path, index], parents);
  }
  const key = node.entries.find(({ keySpan }) => covers(keySpan, offset));
  if (key) return { path: [...path, key.key], node: key.value, parents, key };
  const entry = node.entries.find(({ value }) => covers(value, offset));
  return entry && locate(entry.value, offset, [...path, entry.key], parents);
}
