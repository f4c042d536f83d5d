import type { Agent } from '../../claude/agents/agent';
import type { RunMode } from '../../claude/agents/run-mode';
import { type AppliedHook, hooksFor } from '../../claude/hooks/applying';
import { describeHandler } from '../../claude/hooks/hooks';
import { placeOf } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { type Note, noteAt } from './note';

export interface HookItem {
  readonly event: string;
  readonly matcher?: string;
  /** What it does, without anything that may be secret. */
  readonly action: string;
  readonly origin: Note;
  readonly canRun: boolean;
  readonly verdict: string;
  /** It sees a call before the call is made, so it can be tried on a sample. */
  readonly isGuard: boolean;
}

function originOf({ from, plugin }: AppliedHook): string {
  if (plugin) return `From the plugin ${quoted(plugin.name)}.`;
  return from === 'frontmatter' ? 'From its frontmatter.' : `From the ${from} settings.`;
}

function itemOf({ session }: Agent, mode: RunMode, hook: AppliedHook): HookItem {
  const { group, node } = hook.handler;
  const isLifted = mode === 'main' && hook.obstacle?.kind === 'main-only';
  const obstacle = isLifted ? undefined : hook.obstacle;
  return {
    event: group.event,
    matcher: group.matcher.word?.text,
    action: describeHandler(hook.handler),
    origin: noteAt(session, originOf(hook), placeOf(group.source.path, node)),
    canRun: !obstacle,
    verdict: obstacle ? `It cannot run, because ${obstacle.reason}.` : 'It can run.',
    isGuard: group.event === 'PreToolUse',
  };
}

export function hookItems(agent: Agent, mode: RunMode): HookItem[] {
  const awaitsSubagent = ({ from, handler }: AppliedHook): boolean =>
    from !== 'frontmatter' && handler.group.event.startsWith('Subagent');
  return hooksFor(agent)
    .filter((hook) => mode !== 'main' || !awaitsSubagent(hook))
    .map((hook) => itemOf(agent, mode, hook));
}
