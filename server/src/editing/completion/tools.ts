import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { TOOLS } from '../../claude/facts/tools';
import { ownServers } from '../../claude/mcp/own-servers';
import { serversOf } from '../../claude/mcp/servers';
import { EMPTY_MAP, type Entry } from '../../claude/syntax/tree';
import type { ToolDecision } from '../../claude/tools/decision';
import { ALL_SERVERS, canonicalMcpName, MCP_PREFIX } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { quoted } from '../../claude/wording';
import { markdownSentence } from '../markdown';
import type { Candidate } from './suggestion';

export const builtInCandidates = (): Candidate[] =>
  [...TOOLS.values()].map(({ name, summary }) => ({ label: name, kind: 'tool', detail: summary }));

/** The ids of the servers whose tools the agent could have. */
export function serverIds(agent: Agent): string[] {
  const servers = [...ownServers(agent), ...serversOf(agent.session).values()];
  return [...new Set(servers.map(({ id }) => id))];
}

function mcpCandidates(agent: Agent): Candidate[] {
  return serverIds(agent).flatMap((id): Candidate[] => [
    { label: MCP_PREFIX + id, kind: 'server', detail: 'All tools of this server.' },
    {
      label: `${MCP_PREFIX}${id}__`,
      kind: 'server',
      detail: 'One tool of this server.',
      docs: () => markdownSentence(`Go on with the name of a tool of ${quoted(id)}.`),
    },
  ]);
}

/** What would come of a tool, if `tools` held these entries. */
function decideIfListed(agent: Agent, entries: readonly string[], name: string): ToolDecision {
  const nowhere = { start: 0, end: 0 };
  const tools: Entry = {
    key: 'tools',
    keySpan: nowhere,
    value: { kind: 'scalar', style: 'plain', value: [...entries, name].join(), ...nowhere },
  };
  const fields = { ...EMPTY_MAP, entries: [...agent.fields.entries, tools] };
  return decideTool({ ...agent, fields }, judgedMode(agent), name);
}

/** The tools that a list lacks. In `tools`, one that the agent would not get has the reason. */
export function toolCandidates(
  agent: Agent,
  field: string,
  entries: readonly string[],
): Candidate[] {
  const listed = new Set(
    entries.map((entry) => canonicalMcpName(entry) ?? parseToolRule(entry).tool),
  );
  const missing = [...builtInCandidates(), ...mcpCandidates(agent)].filter(
    ({ label }) => !listed.has(canonicalMcpName(label) ?? label),
  );
  if (field === 'disallowedTools') {
    const all: Candidate = { label: ALL_SERVERS, kind: 'server', detail: 'All MCP tools.' };
    return listed.has(ALL_SERVERS) ? missing : [...missing, all];
  }
  return missing.map((candidate) => {
    const { status, reason } = decideIfListed(agent, entries, candidate.label);
    return status === 'granted' ? candidate : { ...candidate, drawback: reason };
  });
}
