import type { Agent } from '../agents/agent';
import { judgedMode } from '../agents/run-mode';
import { type HookEvent, hookEvents } from '../schema/schema';
import { entryOf, nodeAt, type Span } from '../syntax/tree';
import { gets } from '../tools/resolve';
import { listed, quoted } from '../wording';
import type { HookHandler } from './hooks';
import { matching } from './matcher';

/** Events of the session or of its main conversation, which no subagent's run raises. */
export const SESSION_EVENTS: readonly string[] = [
  'SessionStart',
  'SessionEnd',
  'Setup',
  'UserPromptSubmit',
  'UserPromptExpansion',
  'Interrupt',
];

/** What a subagent's own work raises, and hooks of settings and plugins therefore see. */
export const RUN_EVENTS: readonly string[] = [
  'SubagentStart',
  'PreSkillShellCommand',
  'PreToolUse',
  'PermissionRequest',
  'PermissionDenied',
  'PostToolUse',
  'PostToolUseFailure',
  'PostToolBatch',
  'SubagentStop',
];

export const eventFacts = (event: string): HookEvent | undefined =>
  hookEvents.get(event)?.['x-event'];

/** Why a well-formed hook is never called. */
export interface Idleness {
  readonly cause: 'event' | 'matcher' | 'if' | 'type';
  readonly span: Span;
  /** A clause. */
  readonly reason: string;
}

function idlenessAsSubagent(agent: Agent, { group }: HookHandler): Idleness | undefined {
  const { event, eventEntry, matcher } = group;
  const span = eventEntry.keySpan;
  if (SESSION_EVENTS.includes(event)) {
    return { cause: 'event', span, reason: `\`${event}\` does not fire for a subagent` };
  }
  if (event === 'SubagentStart' && !gets(agent, judgedMode(agent), 'Agent')) {
    return { cause: 'event', span, reason: 'an agent does not see its own start' };
  }
  if (event !== 'Stop' || !matcher.word) return undefined;
  const reason = `a subagent holds the matcher of \`Stop\` against its own name, ${quoted(agent.name)}`;
  const isMissed = matching(agent.host, matcher, [agent.name])?.length === 0;
  return isMissed ? { cause: 'matcher', span: matcher.word, reason } : undefined;
}

/** Of a hook in the agent's own frontmatter, in the mode that the agent is written for. */
export function idlenessOf(agent: Agent, handler: HookHandler): Idleness | undefined {
  const { group, node, type = '' } = handler;
  const facts = eventFacts(group.event);
  if (!facts) return undefined;
  const asSubagent = judgedMode(agent) === 'main' ? undefined : idlenessAsSubagent(agent, handler);
  if (asSubagent) return asSubagent;
  const condition = entryOf(node, 'if');
  if (condition && facts.matches !== 'tool') {
    const reason = `\`if\` tests a tool call, and \`${group.event}\` has none`;
    return { cause: 'if', span: condition.keySpan, reason };
  }
  // `PreToolUse` takes every type there is, and any other is a matter of shape.
  if (facts.handlerTypes.includes(type) || !eventFacts('PreToolUse')?.handlerTypes.includes(type)) {
    return undefined;
  }
  const types = listed(facts.handlerTypes.map(quoted), 'or');
  const reason = `\`${group.event}\` takes only the type ${types}`;
  return { cause: 'type', span: nodeAt(node, 'type') ?? node, reason };
}
