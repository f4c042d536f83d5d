import { type Agent, isEditable } from '../../claude/agents/agent';
import { budgetedAgents, descriptionTokens } from '../../claude/agents/descriptions';
import { derived } from '../../claude/derived';
import { CLAUDE_LIMITS } from '../../claude/facts/version';
import { nameSpanOf } from '../../claude/references/name';
import type { Session } from '../../claude/session';
import { entryOf } from '../../claude/syntax/tree';
import { estimateTokens } from '../../claude/tokens';
import { grouped } from '../../claude/wording';
import { exampleAgent, type Rule } from '../rule';

const LONGEST_REPORTED = 3;
const BUDGET = CLAUDE_LIMITS.descriptionTokens;

interface Excess {
  readonly total: number;
  readonly longest: readonly Agent[];
}

const excessOf = derived((session: Session): Excess | undefined => {
  const total = descriptionTokens(session);
  if (total <= BUDGET) return undefined;
  const longest = budgetedAgents(session)
    .filter(isEditable)
    .sort((one, other) => other.description.length - one.description.length);
  return { total, longest: longest.slice(0, LONGEST_REPORTED) };
});

// Apart from the rule, so that a change of the total leaves the other agents' findings standing.
const totalToReport = derived((agent: Agent): number | undefined => {
  const excess = excessOf(agent.session);
  return excess?.longest.includes(agent) ? excess.total : undefined;
});

export const descriptionBudget: Rule = {
  code: 'description-budget',
  severity: 'information',
  summary: `The descriptions of all agents together pass ${grouped(BUDGET)} tokens.`,
  explanation: `Every description is sent with every request of the main conversation. Past ${grouped(BUDGET)} tokens Claude Code warns at each start. All agents still load.

The finding is on the ${LONGEST_REPORTED} longest descriptions that are yours to change. Move examples and instructions into the prompt, or switch off plugins that you do not use. The count is an estimate.`,
  examples: () => ({
    wrong: exampleAgent('').replace('Reviews a change.', 'Reviews a change. '.repeat(BUDGET / 4)),
    right: exampleAgent(''),
  }),
  readsOthers: true,
  agentFile(agent, report) {
    const total = totalToReport(agent);
    if (total === undefined) return;
    report(
      entryOf(agent.fields, 'description')?.keySpan ?? nameSpanOf(agent),
      `Claude Code will warn at each start: all descriptions together take about ${grouped(total)} tokens, and its budget is ${grouped(BUDGET)}. This is one of the longest, with about ${grouped(estimateTokens(agent.description))}. Move detail into the prompt.`,
    );
  },
};
