// The edits that bring an entry of `mcpServers` into shape. No title quotes a value.
import type { Agent } from '../../claude/agents/agent';
import { insert, remove, replace, type TextEdit } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { nearMiss } from '../../claude/near-miss';
import type { Violation } from '../../claude/schema/violations';
import { lineAround, textOf } from '../../claude/syntax/lines';
import {
  entriesOf,
  type Entry,
  entryAt,
  entryOf,
  isNothing,
  type MapNode,
  type Node,
  nodeAt,
  plainValue,
  stringAt,
} from '../../claude/syntax/tree';
import { splitList } from '../../claude/syntax/words';
import {
  columnOf,
  indentRest,
  removeEntry,
  separatorIn,
  spanOfEntries,
} from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import { startsItsLine } from '../keys/removal';

export interface Remedy {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** How long the path to each level is: `mcpServers`, an index, a name, `env`, a variable. */
const DEPTH = { field: 1, item: 2, server: 3, setting: 4, settingItem: 5 };

const flowList = (items: readonly string[]): string =>
  `[${items.map((item) => yamlString(item, 'plain', true)).join(', ')}]`;

/** Indents the lines of an entry by two spaces, after putting `lead` before its key. */
function indentEntry(source: SourceFile, entry: Entry, lead: string): TextEdit[] {
  return [insert(entry.keySpan.start, lead), ...indentRest(source, spanOfEntries(entry), 2)];
}

function asList(source: SourceFile, node: Node): TextEdit[] {
  if (node.kind === 'scalar')
    return typeof node.value === 'string' ? [replace(node, flowList(splitList(node.value)))] : [];
  if (node.kind === 'list') return [];
  if (!node.isFlow) return node.entries.flatMap((entry) => indentEntry(source, entry, '- '));
  const items = node.entries.map(
    ({ keySpan, value }) => `{ ${source.text.slice(keySpan.start, value.end)} }`,
  );
  return [replace(node, `[${items.join(', ')}]`)];
}

/** An item with several keys: one server whose settings lost their indent, or several servers. */
function reshapeItem(source: SourceFile, item: MapNode): Remedy | undefined {
  const { text } = source;
  const [first, ...rest] = item.entries;
  if (!first || item.isFlow) return undefined;
  const { key, keySpan, value } = first;
  if (value.kind === 'scalar' && (value.value === null || key === 'name')) {
    const edits = rest.flatMap((entry) => indentEntry(source, entry, '  '));
    if (value.value !== null)
      edits.push(replace({ start: keySpan.start, end: value.end }, `${textOf(text, value)}:`));
    return { title: "Indent the server's settings below its name", edits };
  }
  const dash = lineAround(text, item.start).start + columnOf(text, item.start) - 2;
  if (text[dash] !== '-' || item.entries.some((entry) => entry.value.kind !== 'map'))
    return undefined;
  const edits = rest.map(({ keySpan: { start } }) =>
    replace({ start: start - 2, end: start }, '- '),
  );
  return { title: 'Give each server its own item', edits };
}

const SSE_ENDPOINT = /\/sse\/?(\?|$)/;

function addType(source: SourceFile, server: Node): Remedy {
  const url = stringAt(server, 'url') ?? '';
  const type = /^wss?:/.test(url) ? 'ws' : SSE_ENDPOINT.test(url) ? 'sse' : 'http';
  const at = entriesOf(server)[0]?.keySpan.start ?? server.start;
  const edits = [insert(at, `type: ${type}${separatorIn(source, server)}`)];
  return { title: `Add \`type: ${type}\``, edits };
}

const SHELL_SYNTAX = /["'\\$|&;<>]/;

/** Splitting at spaces is right only where no shell syntax is at work. */
const plainWords = (line: string): string[] | undefined =>
  SHELL_SYNTAX.test(line) ? undefined : line.trim().split(/\s+/);

export function splitCommand(source: SourceFile, server: Node | undefined): Remedy | undefined {
  const node = nodeAt(server, 'command');
  const isFlowList = node?.kind === 'list' && node.isFlow;
  const [program, ...args] = isFlowList
    ? node.items.map((item) => String(plainValue(item)))
    : (plainWords(stringAt(server, 'command') ?? '') ?? []);
  if (!server || !node || !program || entryOf(server, 'args')) return undefined;
  const written = `${yamlString(program, 'plain', true)}${separatorIn(source, server)}args: ${flowList(args)}`;
  return { title: 'Move the arguments to `args`', edits: [replace(node, written)] };
}

const NUMBER_OR_SWITCH = /^([1-9]\d*|true|false)$/;

/** The scalar in the type that is wanted of it, where that is plain to see. */
function retyped(source: SourceFile, node: Node, { path, allowed }: Violation): string | undefined {
  if (node.kind !== 'scalar' || node.value === null) return undefined;
  const { value } = node;
  const key = path.at(-1);
  if (allowed) return nearMiss(String(value), allowed);
  if (path.length === DEPTH.setting && key === 'args') {
    const words = plainWords(String(value));
    return words && flowList(words);
  }
  if (path.length === DEPTH.setting && (key === 'timeout' || key === 'alwaysLoad'))
    return typeof value === 'string' && NUMBER_OR_SWITCH.test(value) ? value : undefined;
  const isText =
    path.length === DEPTH.settingItem && typeof value !== 'string' && key !== 'callbackPort';
  return isText ? yamlString(textOf(source.text, node), 'double') : undefined;
}

/** A server's name with only a colon after it, or a setting with no value. */
function emptyEntryRemedy(source: SourceFile, entry: Entry, isServer: boolean): Remedy | undefined {
  const { text } = source;
  const { end } = entry.keySpan;
  if (text[end] !== ':') return undefined;
  if (isServer) return { title: 'Remove the colon', edits: [remove({ start: end, end: end + 1 })] };
  const isOptional = entry.key === 'args' || entry.key === 'env' || entry.key === 'headers';
  return isOptional && startsItsLine(source, entry)
    ? { title: 'Remove the empty key', edits: [removeEntry(source, entry)] }
    : undefined;
}

export function remedyFor({ source, fields }: Agent, violation: Violation): Remedy | undefined {
  const { path, missingKey } = violation;
  const node = nodeAt(fields, ...path);
  if (!node) return undefined;
  if (path.length === DEPTH.field) {
    const edits = asList(source, node);
    return edits.length > 0 ? { title: 'Write a list', edits } : undefined;
  }
  if (path.length === DEPTH.item)
    return node.kind === 'map' ? reshapeItem(source, node) : undefined;
  if (missingKey) return missingKey === 'type' ? addType(source, node) : undefined;
  const entry = entryAt(fields, path);
  if (entry && isNothing(node))
    return emptyEntryRemedy(source, entry, path.length === DEPTH.server);
  if (path.at(-1) === 'command') return splitCommand(source, nodeAt(fields, ...path.slice(0, -1)));
  const written = retyped(source, node, violation);
  return written ? { title: 'Correct the value', edits: [replace(node, written)] } : undefined;
}
