import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { eventFacts } from '../hooks/events';
import { frontmatterHooks, type HookGroup, settingsHooks } from '../hooks/hooks';
import type { Matcher } from '../hooks/matcher';
import { jsonTree } from '../syntax/json';
import { itemsOf, type Node, nodeAt, type ScalarNode } from '../syntax/tree';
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
  /** A skill's `agent`. */
  | 'fork';

/** Each kind in words, to follow "the". */
export const SLOT_NOUNS: Record<SlotKind, string> = {
  tools: '`tools` entry',
  disallowedTools: '`disallowedTools` entry',
  main: '`agent` setting',
  allow: 'allow rule',
  ask: 'ask rule',
  deny: 'deny rule',
  matcher: 'hook matcher',
  fork: "skill's `agent`",
};

/** A text that is there to name agents, without its quotes or parentheses. It may be empty. */
export interface Slot extends Word {
  readonly kind: SlotKind;
  readonly source: SourceFile;
  /** The string that it is, or is part of. */
  readonly node: ScalarNode;
  readonly matcher?: Matcher;
  /** It follows `subagent_type:` in a rule, where `*` stands for any text. */
  readonly isParameter?: boolean;
}

/** In a rule, what comes before an agent's name or a pattern for names. */
export const AGENT_PARAMETER = 'subagent_type:';
/** Such as `Agent(model:opus)`. */
const OTHER_PARAMETER = /^(description|prompt|model|effort|run_in_background|name|isolation):/;
export const PERMISSION_LISTS = ['allow', 'ask', 'deny'] as const;

function wholeSlot(kind: SlotKind, source: SourceFile, node: Node | undefined): Slot[] {
  const word = wordOf(node);
  return word && node?.kind === 'scalar' ? [{ ...word, kind, source, node }] : [];
}

/** The parentheses of a slot that holds a rule, if that is `Agent(…)`. */
function specifierSlot(rule: Slot): Slot[] {
  const { tool, specifier } = parseToolRule(rule.text);
  if (tool !== 'Agent' || specifier === undefined || OTHER_PARAMETER.test(specifier)) return [];
  const [{ start, end } = rule] = locateWords(rule.source.text, rule, [`(${specifier})`]);
  const isParameter = specifier.startsWith(AGENT_PARAMETER);
  const text = isParameter ? specifier.slice(AGENT_PARAMETER.length).trimStart() : specifier;
  const skipped = specifier.length - text.length;
  return [{ ...rule, text, start: start + 1 + skipped, end: end - 1, isParameter }];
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

function matcherSlots(groups: readonly HookGroup[], alsoOn?: string): Slot[] {
  return groups
    .filter(({ event }) => eventFacts(event)?.matches === 'agent' || event === alsoOn)
    .flatMap(({ source, node, matcher }) =>
      wholeSlot('matcher', source, nodeAt(node, 'matcher')).map((slot) => ({ ...slot, matcher })),
    );
}

function agentSlots(source: SourceFile): Slot[] {
  const { root } = frontmatterOf(source);
  return [
    ...listSlots('tools', source, nodeAt(root, 'tools')),
    ...listSlots('disallowedTools', source, nodeAt(root, 'disallowedTools')),
    // In a subagent, `Stop` acts as `SubagentStop`.
    ...matcherSlots(frontmatterHooks(source), 'Stop'),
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
    ...matcherSlots(settingsHooks(source)),
  ];
}

function skillSlots(source: SourceFile): Slot[] {
  const { root } = frontmatterOf(source);
  return [
    ...wholeSlot('fork', source, nodeAt(root, 'agent')),
    ...listSlots('allow', source, nodeAt(root, 'allowed-tools')),
    ...listSlots('deny', source, nodeAt(root, 'disallowed-tools')),
    ...matcherSlots(frontmatterHooks(source)),
  ];
}

/** The slots in each kind of file, also in what could be read of a broken one. */
export const SLOT_READERS = {
  agent: agentSlots,
  settings: settingsSlots,
  skill: skillSlots,
  config: (): Slot[] => [],
} as const;
