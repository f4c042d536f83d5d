import type { Agent } from '../../claude/agents/agent';
import { serverId, serversOf } from '../../claude/mcp/servers';
import { nearMiss } from '../../claude/near-miss';
import { entriesOf, type Entry, itemsOf, nodeAt } from '../../claude/syntax/tree';
import { MCP_PREFIX, parseMcpName } from '../../claude/tools/mcp';
import { configOf } from '../../claude/workspace/config';

/** Servers that Claude Code or an account supplies, and that no file shows. */
const SUPPLIED_SERVER = /^(ide$|claude_ai_|claude-in-chrome$|computer-use$)/;

/** The servers that an agent tries to define, also in a shape that Claude Code drops. */
export function inlineServers({ fields }: Agent): Entry[] {
  const field = nodeAt(fields, 'mcpServers');
  return [field, ...itemsOf(field)].flatMap(entriesOf);
}

/** The names of the servers that the agent can reach, or that our configuration vouches for. */
export function serverNames(agent: Agent): string[] {
  const { session } = agent;
  return [
    ...serversOf(session).keys(),
    ...(agent.plugin ? [] : inlineServers(agent).map(({ key }) => key)),
    ...configOf(session.workspace).known.mcpServers,
  ];
}

/** Whether a server is taken to be there on each user's machine, although we cannot see it. */
export function isVouchedFor({ session }: Agent, name: string): boolean {
  const id = serverId(name);
  const known = configOf(session.workspace).known.mcpServers;
  return SUPPLIED_SERVER.test(id) || known.map(serverId).includes(id);
}

/** Whether nothing here tells of the server that a tool's name points to. */
export function isOfStrangeServer(agent: Agent, tool: string): boolean {
  const server = parseMcpName(tool)?.server;
  if (server === undefined || isVouchedFor(agent, server)) return false;
  return !serverNames(agent).some((name) => reaches(tool, name)) && !meantMcpName(agent, tool);
}

/** The server that a name misspells, or names without its plugin's prefix. */
export function meantServer(written: string, names: readonly string[]): string | undefined {
  const bare = (name: string): string => name.slice(name.lastIndexOf(':') + 1);
  const id = serverId(written);
  const exact = names.find((name) => serverId(name) === id || serverId(bare(name)) === id);
  const near = exact ?? nearMiss(id, [...names.map(serverId), ...names.map(bare)]);
  return exact ?? names.find((name) => serverId(name) === near || bare(name) === near);
}

const mcpName = (server: string, tool: string | undefined): string =>
  `${MCP_PREFIX}${serverId(server)}${tool ? `__${tool}` : ''}`;

function reaches(entry: string, server: string): boolean {
  const whole = mcpName(server, undefined);
  // `mcp__a__b` is read as a tool of `a`, even where a server is called `a__b`.
  return entry.startsWith(`${whole}__`) || (entry === whole && !server.includes('__'));
}

/** Each way to read a name as a server and a tool, the longest server first. */
function readings(name: string): [server: string, tool?: string][] {
  const cuts = [...name.matchAll(/[_.:/-]+/g)].reverse();
  return [
    [name],
    ...cuts.map(({ index, 0: cut }): [string, string] => [
      name.slice(0, index),
      name.slice(index + cut.length),
    ]),
  ];
}

/** The right spelling of an entry that is meant for an MCP server, but does not reach it. */
export function meantMcpName(agent: Agent, entry: string): string | undefined {
  const names = serverNames(agent);
  const parsed = parseMcpName(entry);
  if (parsed) {
    const { server, tool } = parsed;
    if (
      names.some((name) => reaches(entry, name)) ||
      SUPPLIED_SERVER.test(server) ||
      server.includes('*')
    )
      return undefined;
    const meant = meantServer(server, names);
    const suffix = tool ?? (entry.endsWith('*') ? '*' : '');
    if (meant ?? serverId(server) !== server) return mcpName(meant ?? server, suffix);
    if (tool)
      return names.some((name) => mcpName(name, undefined) === entry) ? `${entry}__*` : undefined;
  }
  const rest = entry.replace(/^mcp[_.:/-]+/i, '');
  const isNamed = (server: string, name: string): boolean =>
    name === server || serverId(name) === server || name.endsWith(`:${server}`);
  for (const [server, tool] of readings(rest)) {
    // Without the prefix, only Copilot's `server/tool` and `server__tool` are taken as an MCP name.
    if (rest === entry && tool && !/^(\/|__)/.test(rest.slice(server.length))) continue;
    const name = names.find((each) => isNamed(server, each));
    if (name && mcpName(name, tool) !== entry) return mcpName(name, tool);
  }
  return undefined;
}
