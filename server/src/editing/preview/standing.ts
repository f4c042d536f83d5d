// Where an agent comes from, and whether Claude Code offers it.
import type { Agent } from '../../claude/agents/agent';
import { type AgentStatus, keptOffBy, shadowOf, statusOf } from '../../claude/agents/collection';
import { LOAD_FAULTS } from '../../claude/agents/load-fault';
import type { Scope } from '../../claude/agents/origins';
import { agentDenials } from '../../claude/settings/permissions';
import { shownPath } from '../../claude/shown-path';
import { stringAt } from '../../claude/syntax/tree';
import { deniedBy, placeOfField } from '../../claude/tools/decision';
import { quoted } from '../../claude/wording';
import { type Note, noteAt, startOf } from './note';

export interface Standing {
  readonly name: string;
  readonly scope: Scope;
  readonly file: string | null;
  /** The file, as the user knows it. */
  readonly path: string | null;
  readonly color: string | null;
  readonly description: string;
  readonly status: AgentStatus;
  /** Why it is not on offer: a word or two, and a sentence. */
  readonly obstacle?: Note & { readonly label: string };
}

function obstacleOf(agent: Agent): Standing['obstacle'] {
  const { session, fault, file } = agent;
  if (fault) {
    const text = `Claude Code skips this file, because ${LOAD_FAULTS[fault]}.`;
    const [error] = agent.frontmatter.errors;
    const place = file && error ? { ...error, file } : placeOfField(agent, fault);
    return { label: 'does not load', ...noteAt(session, text, place ?? startOf(file)) };
  }
  const winner = shadowOf(agent)?.file;
  if (winner) {
    const path = quoted(shownPath(agent, winner));
    const text = `The agent in ${path} has the same name, and is used in its place.`;
    return { label: 'shadowed', ...noteAt(session, text, startOf(winner)) };
  }
  const [rule] = agentDenials(session, agent.name);
  const denial = rule && deniedBy(agent, rule);
  if (denial) return { label: 'denied', ...noteAt(session, denial.reason, denial.place) };
  const main = keptOffBy(agent);
  if (!main) return undefined;
  const text = `The default agent, ${quoted(main.name)}, may not start it.`;
  return { label: 'denied', ...noteAt(session, text, placeOfField(main, 'tools')) };
}

export function standingOf(agent: Agent): Standing {
  const { name, scope, file, description } = agent;
  return {
    name,
    scope,
    file: file ?? null,
    path: file === undefined ? null : shownPath(agent, file),
    color: stringAt(agent.fields, 'color') ?? null,
    description,
    status: statusOf(agent),
    obstacle: obstacleOf(agent),
  };
}
