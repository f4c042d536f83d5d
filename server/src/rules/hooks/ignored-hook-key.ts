import { replace } from '../../claude/changes';
import { interned } from '../../claude/derived';
import type { HookHandler } from '../../claude/hooks/hooks';
import type { SourceFile } from '../../claude/host';
import { nearMiss } from '../../claude/near-miss';
import { schemaAt } from '../../claude/schema/schema';
import type { Session } from '../../claude/session';
import { entriesOf, entryOf, type MapNode, scalarAt } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { hasHooks } from '../conditions';
import { type Report, type Rule, unsafeFix } from '../rule';
import { keyRemovalOf } from './hook-edits';
import { agentWithHook, ownGroups } from './own-hooks';

const GROUP_KEYS = ['matcher', 'hooks'];
const MATCHER_SYNONYM = /^(tools?|tool_?name|match|pattern)$/i;
const EVENTS_WITHOUT_ON_FAILURE = ['Stop', 'SubagentStop', 'TaskCompleted', 'TeammateIdle'];

const keysOfType = interned((_: Session, type): readonly string[] => {
  const root = { hooks: { PreToolUse: [{ hooks: [type ? { type } : {}] }] } };
  return Object.keys(schemaAt(['hooks', 'PreToolUse', 0, 'hooks', 0], root)?.properties ?? {});
});

interface Level {
  readonly node: MapNode;
  readonly known: readonly string[];
  /** The keys of the level above or below, and where they belong. */
  readonly elsewhere: readonly [keys: readonly string[], place: string];
}

function checkKeys(source: SourceFile, { node, known, elsewhere }: Level, report: Report): void {
  for (const { key, keySpan } of entriesOf(node)) {
    if (known.includes(key)) continue;
    const ignores = `Claude Code ignores ${quoted(key)}`;
    const meant =
      known.includes('matcher') && MATCHER_SYNONYM.test(key) ? 'matcher' : nearMiss(key, known);
    if (elsewhere[0].includes(key)) report(keySpan, `${ignores} here. Move it ${elsewhere[1]}.`);
    else if (meant && !entryOf(node, meant)) {
      report(keySpan, `${ignores}. Write \`${meant}\`.`, {
        fixes: () => [unsafeFix(`Change to \`${meant}\``, source, replace(keySpan, meant))],
      });
    }
  }
}

function checkOptions({ group, node }: HookHandler, report: Report): void {
  const reportKey = (key: string, outcome: string, culprit = key): void =>
    report(entryOf(node, key)?.keySpan ?? node, `${outcome} Remove \`${culprit}\`.`, {
      fixes: () => keyRemovalOf(group.source, node, culprit),
    });
  if (scalarAt(node, 'once') === true) {
    reportKey('once', 'This hook runs every time: `once` works only in skills.');
  }
  if (scalarAt(node, 'onFailure') !== 'block') return;
  if (EVENTS_WITHOUT_ON_FAILURE.includes(group.event)) {
    reportKey('onFailure', `A hook that fails blocks nothing on \`${group.event}\`.`);
  } else if (scalarAt(node, 'async') === true) {
    reportKey('onFailure', 'An `async` hook blocks nothing, even when it fails.', 'async');
  }
}

export const ignoredHookKey: Rule = {
  code: 'ignored-hook-key',
  severity: 'warning',
  summary: 'A key of a hook has no effect.',
  explanation: `Claude Code passes over keys that it does not expect: a misspelt one, a \`matcher\` inside a handler, or a \`timeout\` beside the matcher. It also ignores \`once\` in agents, and \`onFailure\` on \`async\` hooks and on the events that end a run.

The fixes correct a misspelt key or remove an idle one. They are unsafe because the hook may then act differently.`,
  examples: () => ({
    wrong: agentWithHook({ options: ['on_failure: block'] }),
    right: agentWithHook({ options: ['onFailure: block'] }),
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    const keysOfHandler = ({ type = '' }: HookHandler): readonly string[] =>
      keysOfType(agent.session, type);
    for (const { node, handlers } of ownGroups(agent)) {
      for (const handler of handlers) {
        const elsewhere = [['matcher'], 'up, beside `hooks`'] as const;
        const level = { node: handler.node, known: keysOfHandler(handler), elsewhere };
        checkKeys(agent.source, level, report);
        checkOptions(handler, report);
      }
      // A group without handlers is malformed, which says more.
      if (!handlers[0]) continue;
      const elsewhere = [keysOfHandler(handlers[0]), 'into the handler'] as const;
      checkKeys(agent.source, { node, known: GROUP_KEYS, elsewhere }, report);
    }
  },
};
