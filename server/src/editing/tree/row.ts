import type { Agent } from '../../claude/agents/agent';
import { type AgentStatus, keptOffBy, shadowOf, statusOf } from '../../claude/agents/collection';
import { LOAD_FAULTS } from '../../claude/agents/load-fault';
import { isDefaultAgent, judgedMode } from '../../claude/agents/run-mode';
import { modelOf } from '../../claude/model';
import { agentDenials } from '../../claude/settings/permissions';
import { whereSet } from '../../claude/settings/settings';
import { shownPath } from '../../claude/shown-path';
import { counted, listed, shortened } from '../../claude/wording';
import { documentAt } from '../../claude/workspace/documents';
import { findingsOf } from '../../rules/check';
import type { Finding } from '../../rules/rule';
import { commandsFor } from '../management/availability';
import { oneLine, unmarked } from '../plain-text';
import { colorOf } from './colors';

/** What the tree and the Explorer show of an agent. All of it is plain text. */
export interface AgentSummary {
  readonly name: string;
  /** Its state, problems and model in words, such as `denied · 2 errors · haiku`. */
  readonly caption: string;
  readonly tooltip: string;
  /** Null, as a missing key would not replace the colour that the client has. */
  readonly color: string | null;
  readonly status: AgentStatus;
  readonly isDefault: boolean;
  readonly errors: number;
  readonly warnings: number;
  /** The commands that apply to it, by their name after `subagentLens.`. */
  readonly commands: readonly string[];
}

const LONGEST_LINE = 240;
const PROBLEMS_IN_TOOLTIP = 3;

const shortLine = (text: string): string => oneLine(shortened(text, LONGEST_LINE)).trim();

/** Its errors, then its warnings. */
function problemsOf({ session, file }: Agent): Finding[] {
  const document = file === undefined ? undefined : documentAt(session.workspace, file);
  const findings = document ? findingsOf(document) : [];
  return ['error', 'warning'].flatMap((wanted) =>
    findings.filter(({ severity }) => severity === wanted),
  );
}

/** A word or two for the row, and a sentence for its tooltip. An ordinary agent has neither. */
function stateOf(agent: Agent): { mark: string; reason: string } | undefined {
  const { fault, session, name } = agent;
  if (fault) {
    const why = unmarked(LOAD_FAULTS[fault]);
    return { mark: `not loading: ${why}`, reason: `Claude Code does not load it: ${why}.` };
  }
  const winner = shadowOf(agent);
  if (winner) {
    const reason = `Shadowed by ${shownPath(agent, winner.source.path)}, which has the same name.`;
    return { mark: 'shadowed', reason };
  }
  const places = new Set(agentDenials(session, name).map((rule) => whereSet(session, rule)));
  if (places.size > 0) {
    return { mark: 'denied', reason: `Denied by permissions.deny in ${listed([...places])}.` };
  }
  const main = keptOffBy(agent);
  if (!main) return undefined;
  const reason = `The tools of the default agent, ${main.name}, do not let it start this one.`;
  return { mark: 'not on offer', reason };
}

export function summaryOf(agent: Agent): AgentSummary {
  const { file, fault } = agent;
  const status = statusOf(agent);
  const state = stateOf(agent);
  const isDefault = (status === 'active' || status === 'denied') && isDefaultAgent(agent);
  const problems = problemsOf(agent);
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const color = colorOf(agent)?.text ?? null;
  const caption = [
    state?.mark,
    isDefault && 'default',
    !fault && shortLine(modelOf(agent, judgedMode(agent)).label),
    !fault && errors > 0 && counted(errors, 'error'),
    !fault && warnings > 0 && counted(warnings, 'warning'),
  ];
  const tooltip = [
    shortLine(agent.description),
    state?.reason,
    isDefault && 'The default agent: each session starts as this one.',
    ...problems
      .slice(0, PROBLEMS_IN_TOOLTIP)
      .map(({ severity, message }) => `${severity === 'error' ? 'Error' : 'Warning'}: ${message}`),
    problems.length > PROBLEMS_IN_TOOLTIP && `And ${problems.length - PROBLEMS_IN_TOOLTIP} more.`,
    [file && shownPath(agent, file), color].filter(Boolean).join(' · '),
  ];
  return {
    name: shortLine(agent.name),
    caption: caption.filter(Boolean).join(' · '),
    tooltip: tooltip.filter(Boolean).join('\n\n'),
    color,
    status,
    isDefault,
    errors,
    warnings,
    commands: commandsFor(agent),
  };
}

/** An agent as a quick pick lists it, with all of its description to search in. */
export function choiceOf(agent: Agent): { name: string; caption: string; description: string } {
  const where = agent.file === undefined ? 'built-in' : shownPath(agent, agent.file);
  return {
    name: shortLine(agent.name),
    description: oneLine(agent.description).trim(),
    caption: [stateOf(agent)?.mark, where].filter(Boolean).join(' · '),
  };
}
