import { derived } from '../derived';
import type { Session } from '../session';
import { estimateTokens } from '../tokens';
import type { Agent } from './agent';
import { winnersOf } from './collection';

/** The agents whose descriptions count against Claude Code's budget. */
export const budgetedAgents = (session: Session): Agent[] =>
  winnersOf(session).filter(({ scope }) => scope !== 'built-in');

export const descriptionTokens = derived((session: Session): number =>
  budgetedAgents(session).reduce((sum, { description }) => sum + estimateTokens(description), 0),
);
