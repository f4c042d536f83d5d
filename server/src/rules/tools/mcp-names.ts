import type { Agent } from '../../claude/agents/agent';
import { derived } from '../../claude/derived';
import { serverId, serversOf } from '../../claude/mcp/servers';
import { nearMiss } from '../../claude/near-miss';
import { withoutPlugin } from '../../claude/plugins/plugins';
import type { Session } from '../../claude/session';
import { entriesOf, type Entry, itemsOf, nodeAt } from '../../claude/syntax/tree';
import { MCP_PREFIX, parseMcpName } from '../../claude/tools/mcp';
import { configOf } from '../../claude/workspace/config';

/** Servers that Claude Code or an account supplies, and that no file shows. */
const SUPPLIED_SERVER = /^(ide$|claude_ai_|claude-in-chrome$|computer-use$)/;

/** The servers that an agent tries to define, also in a shape that Claude Code drops. */
export function inlineServers({ fields }: Agent): Entry[] {
  const field = nodeAt(fields, 'mcpServers');
  return field ? [field, ...itemsOf(field)].flatMap(entriesOf) : [];
}

const sharedNames = derived((session: Session): readonly string[] => [
  ...serversOf(session).keys(),
  ...configOf(session.workspace).known.mcpServers,
]);

/** The names of the servers that the agent can reach, or that our configuration vouches for. */
export function serverNames(agent: Agent): readonly string[] {
  const shared = sharedNames(agent.session);
  const inline = agent.plugin ? [] : inlineServers(agent);
  return inline.length > 0 ? [...shared, ...inline.map(({ key }) => key)] : shared;
}

/** Whether a server is taken to be there on each user's machine, although we cannot see it. */
export function isVouchedFor({ session }: Agent, name: string): boolean {
  const id = serverId(name);
  const known = configOf(session.workspace).known.mcpServers;
  return SUPPLIED_SERVER.test(id) || known.some((each) => serverId(each) === id);
}

/** Whether nothing here tells of the server that a tool's name points to. */
export function isOfStrangeServer(agent: Agent, tool: string): boolean {
  const server = parseMcpName(tool)?.server;
  if (server === undefined || isVouchedFor(agent, server)) return false;
  return !serverNames(agent).some((name) => reaches(tool, name)) && !meantMcpName(agent, tool);
}

/** The server that a name misspells, or names without its plugin's prefix. */
export function meantServer(written: string, names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  const id = serverId(written);
  const exact = names.find((name) => serverId(name) === id || serverId(withoutPlugin(name)) === id);
  if (exact) return exact;
  const near = nearMiss(id, [...names.map(serverId), ...names.map(withoutPlugin)]);
  return names.find((name) => serverId(name) === near || withoutPlugin(name) === near);
}

const mcpName = (server: string, tool: string | undefined): string =>
  `${MCP_PREFIX}${serverId(server)}${tool ? `__${tool}` : ''}`;

function reaches(entry: string, server: string): boolean {
  const whole = mcpName(server, undefined);
  // `mcp__a__b` is read as a tool of `a`, even where a server is called `a__b`.
  return entry.startsWith(`${whole}__`) || (entry === whole && !server.includes('__'));
}

const SEPARATORS = /[_.:/-]+/g;

/** Each way to read a name as a server and a tool, the longest server first. */
function readings(name: string): [server: string, tool?: string][] {
  const cuts = [...name.matchAll(SEPARATORS)].reverse();
  return [
    [name],
    ...cuts.map(({ index, 0: cut }): [string, string] => [
      name.slice(0, index),
      name.slice(index + cut.length),
    ]),
  ];
}

const LOOSE_PREFIX = /^mcp[_.:/-]+/i;

/** Reads `db`, `db/query` or `mcp_db_query` as the name of a server that is there. */
function looselyNamed(entry: string, names: readonly string[]): string | undefined {
  const rest = entry.replace(LOOSE_PREFIX, '');
  for (const [server, tool] of readings(rest)) {
    // Without the prefix, only Copilot's `server/tool` and `server__tool` are taken as an MCP name.
    if (rest === entry && tool && !/^(\/|__)/.test(rest.slice(server.length))) continue;
    const name = names.find(
      (each) => [each, serverId(each)].includes(server) || each.endsWith(`:${server}`),
    );
    if (name) return mcpName(name, tool);
  }
  return undefined;
}

/** The right spelling of an entry that is meant for an MCP server, but does not reach it. */
export function meantMcpName(agent: Agent, entry: string): string | undefined {
  const names = serverNames(agent);
  const parsed = parseMcpName(entry);
  if (!parsed) return names.length > 0 ? looselyNamed(entry, names) : undefined;

  const { server, tool } = parsed;
  const isRight = SUPPLIED_SERVER.test(server) || names.some((name) => reaches(entry, name));
  if (isRight || server.includes('*')) return undefined;
  if (names.some((name) => mcpName(name, undefined) === entry)) return `${entry}__*`;
  const meant = meantServer(server, names) ?? serverId(server);
  if (meant !== server) return mcpName(meant, tool ?? (entry.endsWith('*') ? '*' : undefined));
  return tool ? undefined : looselyNamed(entry, names);
}
