import { derived } from '../derived';
import type { Host } from '../host';
import { ancestors } from '../paths';
import { manifestPath, manifestPaths, type Plugin, pluginsOf } from '../plugins/plugins';
import { mainCheckout, managedFolder, type Session } from '../session';
import { settingsAt } from '../settings/settings';
import { projectState, stateFile, stateKey } from '../settings/state';
import { asArray, asObject, type JsonObject, jsonTree, readJsonObject } from '../syntax/json';
import { entryAt, type Place, placeOf } from '../syntax/tree';

export type ServerSource = 'managed' | 'local' | 'project' | 'personal' | 'plugin';

/** A configured server. Its definition holds secrets, so only its name and place are kept. */
export interface McpServer {
  /** As `mcpServers` refers to it: `db`, or `plugin:kit:db`. */
  readonly name: string;
  /** As tool names spell it. */
  readonly id: string;
  readonly source: ServerSource;
  /** By the user, by a policy, or as a plugin's copy of another server. */
  readonly isDisabled: boolean;
  readonly file: string;
  /** The keys that lead to its definition in the file. */
  readonly path: readonly string[];
}

export const serverId = (name: string): string => name.replace(/[^A-Za-z0-9_-]/g, '_');

/** The one tool that stands for a whole server. */
export const wholeServer = (id: string): string => `mcp__${id}__*`;

type Definition = Omit<McpServer, 'id' | 'isDisabled'> & { readonly target: string };

/** What a server runs or connects to. Claude Code drops a malformed definition. */
function targetOf({
  type = 'stdio',
  command,
  args = [],
  env = {},
  url,
}: JsonObject): string | undefined {
  if (type !== 'stdio') return typeof url === 'string' ? url : undefined;
  const texts = [command, ...asArray(args), ...Object.values(asObject(env))];
  const isValid = Array.isArray(args) && texts.every((text) => typeof text === 'string');
  return isValid ? JSON.stringify([command, args]) : undefined;
}

function definedAt(
  host: Host,
  source: ServerSource,
  file: string,
  ...path: string[]
): Definition[] {
  const map = path.reduce((parent, key) => asObject(parent[key]), readJsonObject(host, file));
  return Object.entries(map).flatMap(([name, definition]) => {
    const target = targetOf(asObject(definition));
    return target === undefined ? [] : [{ name, source, file, path: [...path, name], target }];
  });
}

function pluginServers(host: Host, plugin: Plugin): Definition[] {
  const listed = manifestPaths(host, plugin, 'mcpServers') ?? [];
  const inFiles = [...listed, host.path.join(plugin.root, '.mcp.json')].flatMap((file) => {
    // A plugin's file may leave out the wrapping key.
    const path = 'mcpServers' in readJsonObject(host, file) ? ['mcpServers'] : [];
    return definedAt(host, 'plugin', file, ...path);
  });
  const inline = definedAt(host, 'plugin', manifestPath(host, plugin.root), 'mcpServers');
  return [...inline, ...inFiles].map((found) => ({
    ...found,
    name: `plugin:${plugin.name}:${found.name}`,
    target: found.target.replaceAll('${CLAUDE_PLUGIN_ROOT}', plugin.root),
  }));
}

function definitions(session: Session): Definition[] {
  const { host, cwd } = session;
  const managed = managedFolder(session);
  const managedFile = managed && host.path.join(managed, 'managed-mcp.json');
  if (managedFile && host.read(managedFile))
    return definedAt(host, 'managed', managedFile, 'mcpServers');

  const state = stateFile(session);
  const project = stateKey(session, mainCheckout(session));
  return [
    ...(state ? definedAt(host, 'local', state, 'projects', project, 'mcpServers') : []),
    ...ancestors(host, cwd).flatMap((folder) =>
      definedAt(host, 'project', host.path.join(folder, '.mcp.json'), 'mcpServers'),
    ),
    ...(state ? definedAt(host, 'personal', state, 'mcpServers') : []),
    ...pluginsOf(session).flatMap((plugin) => pluginServers(host, plugin)),
  ];
}

/** Whether `deniedMcpServers` or `allowedMcpServers` shuts a server out by its name. */
export function isShutOut(session: Session, name: string): boolean {
  const lists = (key: string): JsonObject[][] =>
    settingsAt(session, key).map(({ value }) => asArray(value).map(asObject));
  const denied = lists('deniedMcpServers').flat();
  if (denied.some(({ serverName }) => serverName === name)) return true;
  const allowed = lists('allowedMcpServers');
  // An entry that goes by command or URL may well let it in.
  return allowed.length > 0 && !allowed.flat().some(({ serverName = name }) => serverName === name);
}

/** The servers by name. One that awaits the user's approval counts as there. */
export const serversOf = derived((session: Session): ReadonlyMap<string, McpServer> => {
  const state = projectState(session);
  const rejected = [
    ...settingsAt(session, 'disabledMcpjsonServers').flatMap(({ value }) => asArray(value)),
    ...asArray(state.disabledMcpjsonServers),
  ].map((name) => serverId(String(name)));
  const servers = new Map<string, McpServer>();
  const targets = new Set<string>();
  for (const { target, ...definition } of definitions(session)) {
    const { name, source } = definition;
    if (servers.get(name)?.isDisabled === false) continue;
    const isDisabled =
      isShutOut(session, name) ||
      (source === 'plugin' && targets.has(target)) ||
      asArray(state.disabledMcpServers).includes(name) ||
      (source === 'project' && rejected.includes(serverId(name)));
    if (!isDisabled) targets.add(target);
    servers.set(name, { ...definition, id: serverId(name), isDisabled });
  }
  return servers;
});

export function placeOfServer(host: Host, { file, path }: McpServer): Place | undefined {
  const source = host.read(file);
  const entry = source && entryAt(jsonTree(source).root, path);
  return entry && placeOf(file, entry.keySpan);
}
