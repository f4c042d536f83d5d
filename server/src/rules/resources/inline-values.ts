// The values of inline servers may be secrets, so no message or title quotes one.
import type { Agent } from '../../claude/agents/agent';
import { insert } from '../../claude/changes';
import { entriesOf, type Entry, itemsOf, type Node } from '../../claude/syntax/tree';
import { wordOf } from '../../claude/syntax/words';
import { removeEntry } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { type Fix, unsafeFix } from '../rule';
import { inlineServers } from '../tools/mcp-names';

/** A text in the definition of an inline server. */
export interface Value {
  readonly server: Entry;
  /** The key of the definition that holds it, such as `env`. */
  readonly section: Entry;
  /** Its own entry, in `env` or `headers`. */
  readonly entry?: Entry;
  /** What it is the value of: its key, or the argument before it. */
  readonly label: string;
  readonly node: Node;
  readonly text: string;
}

const OPTION = /^--?[\w-]+$/;

function valuesIn(server: Entry, section: Entry): Value[] {
  const textAt = (node: Node | undefined): string => wordOf(node)?.text ?? '';
  const items = itemsOf(section.value);
  return [
    { label: section.key, node: section.value },
    ...items.map((node, index) => ({
      label: OPTION.exec(textAt(items[index - 1]))?.[0] ?? '',
      node,
    })),
    ...entriesOf(section.value).map((entry) => ({ label: entry.key, node: entry.value, entry })),
  ]
    .map((found) => ({ ...found, server, section, text: textAt(found.node) }))
    .filter(({ text }) => text !== '');
}

export function inlineValues(agent: Agent): Value[] {
  return inlineServers(agent).flatMap((server) =>
    entriesOf(server.value).flatMap((section) => valuesIn(server, section)),
  );
}

export const whereIs = ({ server, section }: Value): string =>
  `${quoted(section.key)} of ${quoted(server.key)}`;

/** The server inherits Claude Code's environment, so a variable of that needs no entry in `env`. */
export function inheritFixes({ source }: Agent, { section, entry, label }: Value): Fix[] {
  const { key, keySpan, value: map } = section;
  if (key !== 'env' || !entry || map.kind !== 'map' || map.isFlow) return [];
  const title = `Take ${quoted(label)} from the environment`;
  if (map.entries.length === 1) return [unsafeFix(title, source, removeEntry(source, section))];
  // The empty edit keeps two such fixes out of one round, which could leave `env` with no value.
  return [unsafeFix(title, source, insert(keySpan.end, ''), removeEntry(source, entry))];
}

export const MOVE_ADVICE =
  'Define the server in `.mcp.json`, where `${NAME}` is filled in, and name it here.';
