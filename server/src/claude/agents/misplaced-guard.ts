import { hookEvents } from '../schema/schema';
import { entriesOf, type Entry, isNothing, itemsOf, type MapNode, type Node } from '../syntax/tree';

/** Claude Code would rather skip an agent than run it without these guards. */
export const GUARD_EVENTS: readonly string[] = [
  'PreToolUse',
  'PermissionRequest',
  'PreSkillShellCommand',
];

/** How many levels below a field Claude Code looks. */
const SEARCH_DEPTH = 4;

const isEmpty = (node: Node): boolean =>
  node.kind === 'list' ? node.items.length === 0 : isNothing(node);

const isGuard = ({ key, value }: Entry): boolean => GUARD_EVENTS.includes(key) && !isEmpty(value);

/** The `hooks` list of a matcher group. Under no known event, it may have been meant to guard. */
const isHandlerList = ({ key, value }: Entry): boolean =>
  key === 'hooks' && itemsOf(value).length > 0;

function search(node: Node, depth: number, hasEvent: boolean): Entry[] {
  if (node.kind === 'list') return node.items.flatMap((item) => search(item, depth, hasEvent));
  if (node.kind === 'scalar' || depth > SEARCH_DEPTH) return [];
  return entriesOf(node).flatMap((entry) =>
    isGuard(entry) || (!hasEvent && isHandlerList(entry))
      ? [entry]
      : search(entry.value, depth + 1, hasEvent || hookEvents.has(entry.key)),
  );
}

function searchHooks(hooks: Node): Entry[] {
  return entriesOf(hooks).flatMap((entry) => {
    const { key, value } = entry;
    if (isHandlerList(entry)) return [entry];
    // Groups under a misspelt event are dropped, and do not stop the load.
    return search(value, 2, hookEvents.has(key) || value.kind === 'list');
  });
}

/** The guards that stand where they have no effect. For one of them Claude Code skips the file. */
export function misplacedGuards(fields: MapNode): Entry[] {
  const mayHide = (entry: Entry): boolean => entry.value.kind !== 'scalar' || isGuard(entry);
  return fields.entries.filter(mayHide).flatMap((entry) => {
    const { key, value } = entry;
    if (isGuard(entry)) return [entry];
    if (key === 'mcpServers') return [];
    return key === 'hooks' ? searchHooks(value) : search(value, 1, hookEvents.has(key));
  });
}
