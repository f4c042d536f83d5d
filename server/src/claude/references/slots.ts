import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { jsonTree } from '../syntax/json';
import { entriesOf, itemsOf, type Node, nodeAt, type ScalarNode } from '../syntax/tree';
import { listWords, locateWords, stringsOf, type Word, wordOf } from '../syntax/words';
import { parseToolRule } from '../tools/tool-rule';

export type SlotKind =
  /** `Agent(…)` in an agent's list of that name. */
  | 'tools'
  | 'disallowedTools'
  /** The `agent` setting. */
  | 'main'
  /** `Agent(…)` in `permissions`, or in a skill's lists of tools. */
  | 'allow'
  | 'ask'
  | 'deny'
  /** The matcher of a SubagentStart or SubagentStop hook. */
  | 'matcher'
  /** `Agent(…)` in a hook's `if`. */
  | 'condition'
  /** A skill's `agent`. */
  | 'fork';

/** A text that is there to name agents, without its quotes or parentheses. It may be empty. */
export interface Slot extends Word {
  readonly kind: SlotKind;
  readonly source: SourceFile;
  /** The string that it is, or is part of. */
  readonly node: ScalarNode;
}

const AGENT_EVENTS = ['SubagentStart', 'SubagentStop'];
const PERMISSION_LISTS = ['allow', 'ask', 'deny'] as const;

function wholeSlot(kind: SlotKind, source: SourceFile, node: Node | undefined): Slot[] {
  const word = wordOf(node);
  return word && node?.kind === 'scalar' ? [{ ...word, kind, source, node }] : [];
}

/** The parentheses of a slot that holds a rule, if that is `Agent(…)`. */
function specifierSlot(rule: Slot): Slot[] {
  const { tool, specifier } = parseToolRule(rule.text);
  if (tool !== 'Agent' || specifier === undefined) return [];
  const [word = rule] = locateWords(rule.source.text, rule, [`(${specifier})`]);
  return [{ ...rule, text: specifier, start: word.start + 1, end: word.end - 1 }];
}

function listSlots(kind: SlotKind, source: SourceFile, list: Node | undefined): Slot[] {
  return stringsOf(list)
    .filter(({ value }) => value.includes('('))
    .flatMap((node) =>
      listWords(source.text, node).flatMap((word) =>
        specifierSlot({ ...word, kind, source, node }),
      ),
    );
}

/** The slots under the `hooks` key of any kind of file. */
function hookSlots(source: SourceFile, root: Node | undefined): Slot[] {
  return entriesOf(nodeAt(root, 'hooks')).flatMap(({ key: event, value: groups }) =>
    itemsOf(groups).flatMap((group) => [
      ...(AGENT_EVENTS.includes(event)
        ? wholeSlot('matcher', source, nodeAt(group, 'matcher'))
        : []),
      ...itemsOf(nodeAt(group, 'hooks'))
        .flatMap((handler) => wholeSlot('condition', source, nodeAt(handler, 'if')))
        .flatMap(specifierSlot),
    ]),
  );
}

function agentSlots(source: SourceFile): Slot[] {
  const { root } = frontmatterOf(source);
  return [
    ...listSlots('tools', source, nodeAt(root, 'tools')),
    ...listSlots('disallowedTools', source, nodeAt(root, 'disallowedTools')),
    ...hookSlots(source, root),
  ];
}

function settingsSlots(source: SourceFile): Slot[] {
  const { root } = jsonTree(source);
  const rules = PERMISSION_LISTS.flatMap((kind) =>
    itemsOf(nodeAt(root, 'permissions', kind)).flatMap((rule) => wholeSlot(kind, source, rule)),
  );
  return [
    ...wholeSlot('main', source, nodeAt(root, 'agent')),
    ...rules.flatMap(specifierSlot),
    ...hookSlots(source, root),
  ];
}

function skillSlots(source: SourceFile): Slot[] {
  const { root } = frontmatterOf(source);
  return [
    ...wholeSlot('fork', source, nodeAt(root, 'agent')),
    ...listSlots('allow', source, nodeAt(root, 'allowed-tools')),
    ...listSlots('deny', source, nodeAt(root, 'disallowed-tools')),
    ...hookSlots(source, root),
  ];
}

/** The slots in each kind of file, also in what could be read of a broken one. */
export const SLOT_READERS = {
  agent: agentSlots,
  settings: settingsSlots,
  skill: skillSlots,
  config: (): Slot[] => [],
} as const;
