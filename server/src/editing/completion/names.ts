// The skills, MCP servers and agents that exist here.
import type { Agent } from '../../claude/agents/agent';
import { winnersOf } from '../../claude/agents/collection';
import { derived } from '../../claude/derived';
import { serversOf } from '../../claude/mcp/servers';
import type { Session } from '../../claude/session';
import { skillsOf } from '../../claude/skills';
import { agentDocs, serverDocs, skillDocs } from '../hover/named';
import type { Candidate } from './suggestion';

export function skillCandidates({ session }: Agent): Candidate[] {
  const skills = skillsOf(session);
  const strongest = new Map(skills.toReversed().map((skill) => [skill.name, skill]));
  return skills
    .filter((skill) => strongest.get(skill.name) === skill)
    .map((skill) => ({
      label: skill.name,
      kind: 'skill',
      detail: `${skill.scope} skill`,
      docs: () => skillDocs(session, skill),
      drawback: skill.canPreload ? undefined : 'Cannot be preloaded.',
    }));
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
