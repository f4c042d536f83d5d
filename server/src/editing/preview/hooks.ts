import type { Agent } from '../../claude/agents/agent';
import type { RunMode } from '../../claude/agents/run-mode';
import { maskCommand } from '../../claude/command-secrets';
import { type AppliedHook, hooksFor } from '../../claude/hooks/applying';
import { describeHandler } from '../../claude/hooks/hooks';
import { matchingTools } from '../../claude/hooks/matcher';
import { placeOf, stringAt } from '../../claude/syntax/tree';
import { MCP_PREFIX } from '../../claude/tools/mcp';
import { grantedTools } from '../../claude/tools/resolve';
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

const CALL_EVENTS = /^((Pre|Post)ToolUse|Permission)/;

/** Only where that is certain: the tools of an MCP server are not known by name. */
function missesAllTools(agent: Agent, mode: RunMode, { handler: { group } }: AppliedHook): boolean {
  const tools = grantedTools(agent, mode);
  if (!CALL_EVENTS.test(group.event) || tools.some((name) => name.startsWith(MCP_PREFIX))) {
    return false;
  }
  // A matcher for Bash sees Monitor's commands too.
  const seen = tools.includes('Monitor') ? [...tools, 'Bash'] : tools;
  return matchingTools(agent.host, group.matcher, seen)?.length === 0;
}

function whyItCannotRun(agent: Agent, mode: RunMode, hook: AppliedHook): string | undefined {
  if (missesAllTools(agent, mode, hook)) return "its matcher fits none of the agent's tools";
  return mode === 'main' && hook.obstacle?.kind === 'main-only' ? undefined : hook.obstacle?.reason;
}

function itemOf(agent: Agent, mode: RunMode, hook: AppliedHook): HookItem {
  const { group, node } = hook.handler;
  const obstacle = whyItCannotRun(agent, mode, hook);
  const blocksAll =
    group.event === 'PreToolUse' &&
    hook.obstacle?.kind === 'script' &&
    obstacle === hook.obstacle.reason &&
    stringAt(node, 'onFailure') === 'block';
  const outcome = blocksAll ? ' So it blocks every call that it matches.' : '';
  return {
    event: group.event,
    matcher: group.matcher.word?.text,
    action: maskCommand(describeHandler(hook.handler)),
    origin: noteAt(agent.session, originOf(hook), placeOf(group.source.path, node)),
    canRun: !obstacle,
    verdict: obstacle ? `It cannot run, because ${obstacle}.${outcome}` : 'It can run.',
    isGuard: group.event === 'PreToolUse',
  };
}

/** All of its own hooks, and those of settings and plugins that concern it. */
export function hookItems(agent: Agent, mode: RunMode): HookItem[] {
  const isForOthers = (hook: AppliedHook): boolean =>
    missesAllTools(agent, mode, hook) ||
    (mode === 'main' && hook.handler.group.event.startsWith('Subagent'));
  return hooksFor(agent)
    .filter((hook) => hook.from === 'frontmatter' || !isForOthers(hook))
    .map((hook) => itemOf(agent, mode, hook));
}
