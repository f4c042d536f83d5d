import type { Agent } from '../claude/agents/agent';
import { judgedMode } from '../claude/agents/run-mode';
import type { Schema } from '../claude/schema/schema';

/** Why a key does nothing in this agent, if so. */
export function whyIgnored(agent: Agent, { 'x-ignoredIn': places }: Schema): string | undefined {
  if (agent.plugin && places?.includes('plugin')) return 'Ignored in the agents of a plugin.';
  if (places?.includes('main') && judgedMode(agent) === 'main')
    return 'Ignored while it runs as the main agent.';
  return undefined;
}
