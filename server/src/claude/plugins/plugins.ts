import { derived } from '../derived';
import type { Host } from '../host';
import { ancestors, isInside, isSamePath } from '../paths';
import { mainCheckout, personalFolder, type Session } from '../session';
import { settingsAt, variableOf } from '../settings/settings';
import { asArray, asObject, type JsonObject, readJsonObject } from '../syntax/json';
import { manifestFaultOf } from './manifest-fault';

export interface Plugin {
  readonly name: string;
  readonly root: string;
  readonly manifest: JsonObject;
  /** Why Claude Code rejects the manifest, as a clause. */
  readonly manifestFault: string | undefined;
  /** The agent files that its marketplace entry adds. */
  readonly extraAgents: readonly string[];
  /** An installed plugin is not the user's to change. */
  readonly isInstalled: boolean;
}

/** The own name of a plugin's skill or server: `db` for `plugin:kit:db`. */
export const withoutPlugin = (name: string): string => name.slice(name.lastIndexOf(':') + 1);

export const manifestPath = (host: Host, root: string): string =>
  host.path.join(root, '.claude-plugin', 'plugin.json');

const cataloguePath = (host: Host, folder: string): string =>
  host.path.join(folder, '.claude-plugin', 'marketplace.json');

/** The plugins that a folder's `marketplace.json` keeps in that same tree. */
export function marketplaceEntries(
  host: Host,
  folder: string,
): { root: string; entry: JsonObject }[] {
  const catalogue = readJsonObject(host, cataloguePath(host, folder));
  const { pluginRoot } = asObject(catalogue.metadata);
  return asArray(catalogue.plugins).flatMap((item) => {
    const entry = asObject(item);
    if (typeof entry.source !== 'string') return [];
    const base = typeof pluginRoot === 'string' && !entry.source.startsWith('.') ? pluginRoot : '.';
    const root = host.path.resolve(folder, base, entry.source);
    return isInside(host, folder, root) ? [{ root, entry }] : [];
  });
}

function listingOf(host: Host, root: string): JsonObject | undefined {
  return ancestors(host, root)
    .flatMap((folder) => marketplaceEntries(host, folder))
    .find((listing) => isSamePath(host, listing.root, root))?.entry;
}

export function isPluginRoot(host: Host, folder: string): boolean {
  return (
    host.kindOf(manifestPath(host, folder)) === 'file' || listingOf(host, folder) !== undefined
  );
}

function pathsWithin(host: Host, root: string, value: unknown): string[] {
  return [value]
    .flat()
    .filter((path) => typeof path === 'string')
    .map((path) => host.path.resolve(root, path))
    .filter((path) => isInside(host, root, path));
}

function readPlugin(session: Session, root: string, entry: JsonObject): Plugin {
  const { host } = session;
  const { agents, ...defaults } = entry;
  const file = manifestPath(host, root);
  const manifest: JsonObject = { ...defaults, ...readJsonObject(host, file) };
  const installs = pluginsFolder(session);
  return {
    name: typeof manifest.name === 'string' ? manifest.name : host.path.basename(root),
    root,
    manifest,
    manifestFault: manifestFaultOf(host.read(file), entry),
    extraAgents: pathsWithin(host, root, agents),
    isInstalled: installs !== undefined && isInside(host, installs, root),
  };
}

/** The folder that holds all installed plugins. */
export const pluginsFolder = derived((session: Session): string | undefined => {
  const personal = personalFolder(session);
  const moved = variableOf(session, 'CLAUDE_CODE_PLUGIN_CACHE_DIR')?.value;
  return personal && session.host.path.resolve(personal, moved ?? 'plugins');
});

/** An install for a project holds anywhere in that project's repository. */
function appliesTo(session: Session, { scope, projectPath }: JsonObject): boolean {
  if (scope === 'user' || typeof projectPath !== 'string') return true;
  const there = mainCheckout({ ...session, cwd: projectPath });
  return isSamePath(session.host, there, mainCheckout(session));
}

/** Finds `NAME@MARKETPLACE`. One that its marketplace no longer lists does not load. */
function marketplacePlugin(session: Session, folder: string, id: string): Plugin[] {
  const { host } = session;
  const [name, marketplace = ''] = id.split('@');
  const known = readJsonObject(host, host.path.join(folder, 'known_marketplaces.json'));
  const { installLocation: location, source } = asObject(known[marketplace]);
  if (typeof location !== 'string') return [];

  const inPlace = asObject(source).source === 'directory' ? marketplaceEntries(host, location) : [];
  const listing = inPlace.find(({ entry }) => entry.name === name);
  if (listing) return [readPlugin(session, listing.root, listing.entry)];

  const catalogue = host.kindOf(location) === 'file' ? location : cataloguePath(host, location);
  const entries = asArray(readJsonObject(host, catalogue).plugins).map(asObject);
  const entry = entries.find((each) => each.name === name);
  const { plugins } = readJsonObject(host, host.path.join(folder, 'installed_plugins.json'));
  const root = asArray(asObject(plugins)[id])
    .map(asObject)
    .find((record) => appliesTo(session, record))?.installPath;
  return entry && typeof root === 'string'
    ? [readPlugin(session, host.path.resolve(root), entry)]
    : [];
}

const enablementOf = (session: Session, id: string): unknown =>
  settingsAt(session, 'enabledPlugins', id)[0]?.value;

function marketplacePlugins(session: Session): Plugin[] {
  const folder = pluginsFolder(session);
  if (!folder) return [];
  const ids = settingsAt(session, 'enabledPlugins').flatMap(({ value }) =>
    Object.keys(asObject(value)),
  );
  return [...new Set(ids)]
    .filter((id) => enablementOf(session, id) === true)
    .flatMap((id) => marketplacePlugin(session, folder, id));
}

/** A folder among the skills is a plugin if it has a manifest, and is on without being asked. */
function pluginsAmongSkills(session: Session): Plugin[] {
  const { host, cwd } = session;
  return [personalFolder(session) ?? [], host.path.join(cwd, '.claude')]
    .flat()
    .map((home) => host.path.join(home, 'skills'))
    .flatMap((skills) => host.list(skills).map(({ name }) => host.path.join(skills, name)))
    .filter((root) => host.kindOf(manifestPath(host, root)) === 'file')
    .map((root) => readPlugin(session, root, {}))
    .filter(
      ({ name, manifest }) =>
        (enablementOf(session, `${name}@skills-dir`) ?? manifest.defaultEnabled) !== false,
    );
}

function hasDependencies({ manifest }: Plugin, _: number, enabled: readonly Plugin[]): boolean {
  return asArray(manifest.dependencies)
    .map((needed) => String(asObject(needed).name ?? needed).split('@')[0])
    .every((needed) => enabled.some(({ name }) => name === needed));
}

/** The enabled plugins. */
export const pluginsOf = derived((session: Session): readonly Plugin[] => {
  const { host, pluginRoot } = session;
  const enabled = [...marketplacePlugins(session), ...pluginsAmongSkills(session)].filter(
    hasDependencies,
  );
  if (!pluginRoot) return enabled;
  const own = readPlugin(session, pluginRoot, listingOf(host, pluginRoot) ?? {});
  return [own, ...enabled.filter(({ name }) => name !== own.name)];
});

/** The paths under a key of the manifest, or undefined if it has none. */
export function manifestPaths(host: Host, plugin: Plugin, key: string): string[] | undefined {
  const value = plugin.manifest[key];
  return value === undefined ? undefined : pathsWithin(host, plugin.root, value);
}
