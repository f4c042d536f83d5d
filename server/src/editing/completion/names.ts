// The skills, MCP servers and agents that exist here.
import type { Agent } from '../../claude/agents/agent';
import { winnersOf } from '../../claude/agents/collection';
import { derived } from '../../claude/derived';
import { BUNDLED_SKILLS } from '../../claude/facts/bundled-skills';
import { serversOf } from '../../claude/mcp/servers';
import type { Session } from '../../claude/session';
import { skillsOf } from '../../claude/skills';
import { agentDocs, serverDocs, skillDocs } from '../hover/named';
import type { Candidate } from './suggestion';

/** Of two skills with one name, only the stronger. */
export function skillCandidates({ session }: Agent): Candidate[] {
  const found = skillsOf(session).map((skill): Candidate => ({
    label: skill.name,
    kind: 'skill',
    detail: `${skill.scope} skill`,
    docs: () => skillDocs(session, skill),
    drawback: skill.canPreload ? undefined : 'Cannot be preloaded.',
  }));
  const bundled = BUNDLED_SKILLS.map((label): Candidate => ({
    label,
    kind: 'skill',
    detail: 'bundled skill',
  }));
  const all = [...found, ...bundled];
  const strongest = new Map(all.toReversed().map((each) => [each.label, each]));
  return all.filter((each) => strongest.get(each.label) === each);
}

export function serverCandidates({ session }: Agent): Candidate[] {
  return [...serversOf(session).values()].map((server) => ({
    label: server.name,
    kind: 'server',
    detail: `${server.source} server`,
    docs: () => serverDocs(session, server),
    drawback: server.isDisabled ? 'Switched off.' : undefined,
  }));
}

export const agentCandidates = derived((session: Session): readonly Candidate[] =>
  winnersOf(session).map((agent) => ({
    label: agent.name,
    kind: 'agent',
    detail: `${agent.scope} agent`,
    docs: () => agentDocs(agent),
  })),
);
