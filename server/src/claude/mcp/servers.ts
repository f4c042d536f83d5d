import { derived } from '../derived';
import type { Host } from '../host';
import { ancestors } from '../paths';
import { manifestPath, manifestPaths, type Plugin, pluginsOf } from '../plugins/plugins';
import { managedFolder, projectRoot, type Session } from '../session';
import { settingsAt } from '../settings/settings';
import { projectState, stateFile, stateKey } from '../settings/state';
import { asArray, asObject, isObject, jsonTree, readJsonObject } from '../syntax/json';
import { entryOf, nodeAt, type Place, placeOf } from '../syntax/tree';

export type ServerSource = 'managed' | 'local' | 'project' | 'personal' | 'plugin';

/** A configured server. Its definition holds secrets, so only its name and place are kept. */
export interface McpServer {
  /** As `mcpServers` refers to it: `db`, or `plugin:kit:db`. */
  readonly name: string;
  /** As tool names spell it. */
  readonly id: string;
  readonly source: ServerSource;
  readonly isDisabled: boolean;
  readonly file: string;
  /** The keys that lead to its definition in the file. */
  readonly path: readonly string[];
}

export const serverId = (name: string): string => name.replace(/[^A-Za-z0-9_-]/g, '_');

/** The one tool that stands for a whole server. */
export const wholeServer = (id: string): string => `mcp__${id}__*`;

type Definition = Omit<McpServer, 'id' | 'isDisabled'>;

function definedAt(
  host: Host,
  source: ServerSource,
  file: string,
  ...path: string[]
): Definition[] {
  const map = path.reduce((parent, key) => asObject(parent[key]), readJsonObject(host, file));
  return Object.keys(map)
    .filter((name) => isObject(map[name]))
    .map((name) => ({ name, source, file, path: [...path, name] }));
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
  }));
}

function definitions(session: Session): Definition[] {
  const { host, cwd } = session;
  const managed = managedFolder(session);
  const managedFile = managed && host.path.join(managed, 'managed-mcp.json');
  if (managedFile && host.read(managedFile))
    return definedAt(host, 'managed', managedFile, 'mcpServers');

  const state = stateFile(session);
  const project = stateKey(session, projectRoot(session));
  return [
    ...(state ? definedAt(host, 'local', state, 'projects', project, 'mcpServers') : []),
    ...ancestors(host, cwd).flatMap((folder) =>
      definedAt(host, 'project', host.path.join(folder, '.mcp.json'), 'mcpServers'),
    ),
    ...(state ? definedAt(host, 'personal', state, 'mcpServers') : []),
    ...pluginsOf(session).flatMap((plugin) => pluginServers(host, plugin)),
  ];
}

/** The servers by name. One that awaits the user's approval counts as there. */
export const serversOf = derived((session: Session): ReadonlyMap<string, McpServer> => {
  const state = projectState(session);
  const rejected = [
    ...settingsAt(session, 'disabledMcpjsonServers').flatMap(({ value }) => asArray(value)),
    ...asArray(state.disabledMcpjsonServers),
  ];
  const servers = new Map<string, McpServer>();
  for (const definition of definitions(session)) {
    const { name, source } = definition;
    if (servers.get(name)?.isDisabled === false) continue;
    const isDisabled =
      asArray(state.disabledMcpServers).includes(name) ||
      (source === 'project' && rejected.includes(name));
    servers.set(name, { ...definition, id: serverId(name), isDisabled });
  }
  return servers;
});

export function placeOfServer(host: Host, { file, path }: McpServer): Place | undefined {
  const source = host.read(file);
  const map = source && nodeAt(jsonTree(source).root, ...path.slice(0, -1));
  const entry = entryOf(map, path.at(-1) ?? '');
  return entry && placeOf(file, entry.keySpan);
}
