// The agents that one with the `Agent` tool may start.
import type { Agent } from '../../claude/agents/agent';
import { mayStart, statusOf, winnersOf } from '../../claude/agents/collection';
import type { RunMode } from '../../claude/agents/run-mode';
import { derived } from '../../claude/derived';
import type { Session } from '../../claude/session';
import { type ToolEntry, toolListsOf } from '../../claude/tools/lists';

export const agentsOnOffer = derived((session: Session): readonly Agent[] =>
  winnersOf(session).filter((agent) => statusOf(agent) === 'active'),
);

/** The entries of `tools` such as `Agent(a, b)`. */
export const agentListsOf = (agent: Agent): ToolEntry[] =>
  toolListsOf(agent).allowed.filter(({ tool, specifier }) => tool === 'Agent' && specifier);

/** Undefined where nothing limits it, which is always so for a subagent. */
export function onlyStartable(agent: Agent, mode: RunMode): Agent[] | undefined {
  if (mode !== 'main' || agentListsOf(agent).length === 0) return undefined;
  return agentsOnOffer(agent.session).filter(({ name }) => mayStart(agent, name));
}
