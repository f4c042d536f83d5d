import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { lacksTrust, whatSwitchesOff } from '../../claude/hooks/applying';
import { type Idleness, idlenessOf } from '../../claude/hooks/events';
import type { HookHandler } from '../../claude/hooks/hooks';
import { stateFile } from '../../claude/settings/state';
import { entryOf } from '../../claude/syntax/tree';
import { hasHooks } from '../conditions';
import { type Fix, type Rule, unsafeFix } from '../rule';
import { keyRemovalOf } from './hook-edits';
import { agentWithHook, hooksField, ownHandlers } from './own-hooks';

const INSTEAD_OF_EVENT = new Map([
  ['SessionEnd', 'Use `Stop`.'],
  ['SessionStart', 'Use `SubagentStart` in a settings file.'],
  ['SubagentStart', 'Move the hook to a settings file.'],
]);

const ADVICE: Record<Idleness['cause'], string> = {
  event: 'Move the hook to a settings file, unless this agent is meant for `claude --agent`.',
  matcher: 'Remove the matcher.',
  if: 'Remove `if`.',
  type: 'Change the type.',
};

function fixesFor(agent: Agent, { group, node }: HookHandler, { cause, span }: Idleness): Fix[] {
  const { source } = agent;
  if (cause === 'if') return keyRemovalOf(source, node, cause);
  if (cause === 'matcher') return keyRemovalOf(source, group.node, cause);
  const isEnd = cause === 'event' && group.event === 'SessionEnd';
  if (!isEnd || entryOf(hooksField(agent), 'Stop')) return [];
  return [unsafeFix('Change to `Stop`', source, replace(span, 'Stop'))];
}

export const hookNeverFires: Rule = {
  code: 'hook-never-fires',
  severity: 'warning',
  summary: 'A well-formed hook is never called.',
  explanation: `Frontmatter accepts every event, but those of the session, such as \`SessionStart\` and \`UserPromptSubmit\`, fire only for the main agent. A subagent ends with \`Stop\`, and its start is seen only by \`SubagentStart\` in a settings file.

A hook is also never called if it has \`if\` on an event without a tool call, a type that its event does not take, or a matcher on \`Stop\` that misses the agent's name.

The fixes turn \`SessionEnd\` into \`Stop\`, or remove the \`if\` or the matcher. They are unsafe because a command then starts to run.`,
  examples: () => ({
    wrong: agentWithHook({ event: 'SessionEnd' }),
    right: agentWithHook({ event: 'Stop' }),
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    const reported = new Set<number>();
    for (const handler of ownHandlers(agent)) {
      const idleness = idlenessOf(agent, handler);
      if (!idleness || reported.has(idleness.span.start)) continue;
      const { cause, span, reason } = idleness;
      reported.add(span.start);
      const event = cause === 'event' ? handler.group.event : '';
      const advice = INSTEAD_OF_EVENT.get(event) ?? ADVICE[cause];
      report(span, `This hook never runs: ${reason}. ${advice}`, {
        fixes: () => fixesFor(agent, handler, idleness),
      });
    }
  },
};

export const hooksSwitchedOff: Rule = {
  code: 'hooks-switched-off',
  severity: 'warning',
  summary: 'The agent runs without its hooks, because of a setting or an untrusted folder.',
  explanation: `\`disableAllHooks\`, and \`allowManagedHooksOnly\` in managed settings, also switch off the hooks of agents. The agent still loads, and runs unguarded.

The hooks of a project's agent also need a folder that you have trusted in Claude Code. Trust in a parent folder does not count, and \`claude -p\` does not ask. That case is only pointed out.`,
  examples: () => ({
    wrong: {
      '.claude/agents/reviewer.md': agentWithHook(),
      '.claude/settings.json': '{ "disableAllHooks": true }\n',
    },
    right: agentWithHook(),
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    const { host, session, fields, fault } = agent;
    const key = ownHandlers(agent).length > 0 && !fault && entryOf(fields, 'hooks')?.keySpan;
    if (!key) return;
    const reason = whatSwitchesOff(session, 'frontmatter');
    // Where Claude Code has never run, as in CI, trust says nothing about the users' machines.
    const state = stateFile(session);
    if (reason) report(key, `Claude Code runs this agent without its hooks: ${reason}.`);
    else if (state && host.kindOf(state) && !session.collection && lacksTrust(agent)) {
      report(
        key,
        'Claude Code runs this agent without its hooks until you trust this folder. Start `claude` here once, and accept.',
        { severity: 'information' },
      );
    }
  },
};
