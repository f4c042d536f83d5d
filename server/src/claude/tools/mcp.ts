import { type Agent, placeIn } from '../agents/agent';
import type { RunMode } from '../agents/run-mode';
import { usableServers } from '../mcp/own-servers';
import { placeOfServer, serversOf, wholeServer } from '../mcp/servers';
import { denies, toolDenials } from '../settings/permissions';
import { quoted } from '../wording';
import {
  conditional,
  deniedBy,
  disallowedBy,
  granted,
  INHERITED,
  listedIn,
  notListed,
  removed,
  type Verdict,
} from './decision';
import { entryFor, entryForAny, toolListsOf } from './lists';

export const MCP_PREFIX = 'mcp__';
export const ALL_SERVERS = 'mcp__*';

export interface McpName {
  /** The server, as tool names spell it. */
  readonly server: string;
  /** Absent where the name stands for the whole server. */
  readonly tool: string | undefined;
}

/** Takes apart `mcp__db`, `mcp__db__*` or `mcp__db__query`. */
export function parseMcpName(name: string): McpName | undefined {
  if (!name.startsWith(MCP_PREFIX) || name === ALL_SERVERS || name.endsWith('__')) return undefined;
  const rest = name.slice(MCP_PREFIX.length);
  if (rest.endsWith('__*')) return { server: rest.slice(0, -'__*'.length), tool: undefined };
  const cut = rest.indexOf('__');
  if (rest === '' || cut === 0) return undefined;
  if (cut < 0) return { server: rest, tool: undefined };
  return { server: rest.slice(0, cut), tool: rest.slice(cut + '__'.length) };
}

/** The name that a resolution lists an entry under: a whole server is `mcp__db__*`. */
export function canonicalMcpName(name: string): string | undefined {
  const parsed = parseMcpName(name);
  return parsed && (parsed.tool ? name : wholeServer(parsed.server));
}

const isOfServer = (name: string, id: string): boolean => name.startsWith(`${MCP_PREFIX}${id}__`);

/** The entries that stand for a tool of the server `id`. With `__` in it, the id alone does not. */
function spellingsOf(id: string, name: string): string[] {
  return [name, wholeServer(id), ...(id.includes('__') ? [] : [MCP_PREFIX + id])];
}

/** Decides one tool of a server, or with `mcp__db__*` all that no entry singles out. */
export function decideMcp(agent: Agent, mode: RunMode, name: string): Verdict {
  const { host, session } = agent;
  const { allowed, inherits, removals } = toolListsOf(agent);
  const own = usableServers(agent).find(({ id }) => isOfServer(name, id));
  const server = [...serversOf(session).values()].find(({ id }) => isOfServer(name, id));
  const id = own?.id ?? server?.id ?? parseMcpName(name)?.server ?? name;
  const spellings = spellingsOf(id, name);
  const listing = entryForAny(allowed, spellings);
  const denial = toolDenials(session).find(
    (rule) => denies(rule, name) || spellings.includes(rule.tool),
  );
  if (!denial && name.replace(/__\*$/, '').includes('*')) {
    return removed('pool', 'A `*` within a name matches no tool.', placeIn(agent, listing));
  }

  const removal = entryForAny(removals, spellings) ?? entryFor(removals, ALL_SERVERS);
  if (removal) return disallowedBy(agent, removal);
  // The main agent's own servers only join the pool that its lists pick from.
  if (own && mode !== 'main') {
    const catchNote = denial ? ` Calls are refused. ${deniedBy(agent, denial).reason}` : '';
    const reason = `\`mcpServers\` grants the whole server.${catchNote}`;
    return granted('mcpServers', reason, placeIn(agent, own));
  }
  if (!inherits && !listing) return notListed(agent);
  if (denial) return deniedBy(agent, denial);
  if (!own && !server) {
    const reason = `Needs an MCP server ${quoted(id)}, which is not configured here.`;
    return conditional(reason, placeIn(agent, listing));
  }
  if (!own && server?.isDisabled) {
    const reason = `The server ${quoted(server.name)} is switched off.`;
    return removed('settings', reason, placeOfServer(host, server));
  }
  return listing && !inherits ? listedIn(agent, listing) : INHERITED;
}

/** Every server and every single tool that the agent's file or the settings bring up. */
export function mcpNamesOf(agent: Agent): string[] {
  const { allowed, removals } = toolListsOf(agent);
  const servers = [...serversOf(agent.session).values(), ...usableServers(agent)];
  const isKnown = (name: string): boolean => servers.some(({ id }) => isOfServer(name, id));
  const canonical = ({ tool }: { tool: string }): string | [] => canonicalMcpName(tool) ?? [];
  return [
    ...new Set([
      ...servers.map(({ id }) => wholeServer(id)),
      ...allowed.flatMap(canonical),
      ...[...removals, ...toolDenials(agent.session)].flatMap(canonical).filter(isKnown),
    ]),
  ].sort();
}
