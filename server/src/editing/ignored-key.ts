import type { Agent } from '../claude/agents/agent';
import { judgedMode } from '../claude/agents/run-mode';
import { SESSION_EVENTS } from '../claude/hooks/events';
import type { Schema } from '../claude/schema/schema';

/** Why a key does nothing in this agent, if so. */
export function whyIgnored(agent: Agent, key: string, schema: Schema): string | undefined {
  const places = schema['x-ignoredIn'];
  if (schema['x-event'] && SESSION_EVENTS.includes(key) && judgedMode(agent) !== 'main')
    return 'Does not fire for a subagent.';
  if (agent.plugin && places?.includes('plugin')) return 'Ignored in the agents of a plugin.';
  if (places?.includes('main') && judgedMode(agent) === 'main')
    return 'Ignored while it runs as the main agent.';
  return undefined;
}
