import type { Agent } from '../claude/agents/agent';
import type { Refused } from '../editing/creation/drafts';
import type { AgentRef, Lens } from './lens';

/** The answer about an agent, or why there is none. */
export function withAgent<Answer>(
  lens: Lens,
  ref: AgentRef,
  refusalOf: (agent: Agent) => string | undefined,
  answer: (agent: Agent) => Answer,
): Answer | Refused {
  const agent = lens.agentAt(ref);
  if (!agent) return { refusal: 'This file is not an agent, or no longer exists.' };
  const refusal = refusalOf(agent);
  return refusal ? { refusal } : answer(agent);
}
