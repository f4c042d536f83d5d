import { cached } from '../derived';
import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { jsonTree } from '../syntax/json';
import {
  entriesOf,
  type Entry,
  itemsOf,
  type MapNode,
  type Node,
  nodeAt,
  stringAt,
} from '../syntax/tree';
import { type Matcher, readMatcher } from './matcher';

/** One item of an event's list: a matcher and the handlers that it selects. */
export interface HookGroup {
  readonly source: SourceFile;
  readonly event: string;
  /** The event's key and its whole list. */
  readonly eventEntry: Entry;
  readonly node: MapNode;
  readonly matcher: Matcher;
  readonly handlers: readonly HookHandler[];
}

export interface HookHandler {
  readonly group: HookGroup;
  readonly node: MapNode;
  readonly type: string | undefined;
}

const mapsIn = (node: Node | undefined): MapNode[] =>
  itemsOf(node).filter((item) => item.kind === 'map');

function readGroup(source: SourceFile, eventEntry: Entry, node: MapNode): HookGroup {
  const event = eventEntry.key;
  const handlers: HookHandler[] = [];
  const matcher = readMatcher(source.text, event, nodeAt(node, 'matcher'));
  const group = { source, event, eventEntry, node, matcher, handlers };
  for (const handler of mapsIn(nodeAt(node, 'hooks'))) {
    handlers.push({ group, node: handler, type: stringAt(handler, 'type') });
  }
  return group;
}

/** The groups in a map of events, as written: also those of unknown or malformed events. */
function readHookGroups(source: SourceFile, events: Node | undefined): HookGroup[] {
  return entriesOf(events).flatMap((entry) =>
    mapsIn(entry.value).map((node) => readGroup(source, entry, node)),
  );
}

/** The groups of an agent file, as far as its frontmatter can be read. */
export const frontmatterHooks = cached((source: SourceFile): readonly HookGroup[] =>
  readHookGroups(source, nodeAt(frontmatterOf(source).root, 'hooks')),
);

/** The groups of a settings file, or of a plugin's `hooks.json`. */
export const settingsHooks = cached((source: SourceFile): readonly HookGroup[] =>
  source.text.includes('"hooks"')
    ? readHookGroups(source, nodeAt(jsonTree(source).root, 'hooks'))
    : [],
);

/** What a handler does, in a line. It holds no URL, header or input, since those may be secret. */
export function describeHandler({ node, type }: HookHandler): string {
  if (type === 'command') return commandWords(node).join(' ');
  if (type === 'http') return 'an HTTP request';
  if (type === 'prompt') return 'a question to a model';
  if (type === 'agent') return 'a question to an agent';
  if (type !== 'mcp_tool') return 'a handler of no known type';
  return `the tool ${stringAt(node, 'tool') ?? ''} of the server ${stringAt(node, 'server') ?? ''}`;
}

/** A command handler's `command`, then its `args`. */
export function commandWords(handler: MapNode): string[] {
  const args = itemsOf(nodeAt(handler, 'args')).map((item) => stringAt(item) ?? '');
  return [stringAt(handler, 'command') ?? '', ...args];
}
