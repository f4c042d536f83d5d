import { derived } from '../derived';
import type { Host } from '../host';
import { ancestors, isInside, isSamePath } from '../paths';
import { personalFolder, type Session } from '../session';
import { settingsAt, variableOf } from '../settings/settings';
import { asArray, asObject, type JsonObject, readJsonObject } from '../syntax/json';

export interface Plugin {
  readonly name: string;
  readonly root: string;
  readonly manifest: JsonObject;
  /** An installed plugin is not the user's to change. */
  readonly isInstalled: boolean;
}

export const manifestPath = (host: Host, root: string): string =>
  host.path.join(root, '.claude-plugin', 'plugin.json');

/** The plugins that a folder's `marketplace.json` keeps in that same tree. */
export function marketplaceEntries(
  host: Host,
  folder: string,
): { root: string; entry: JsonObject }[] {
  const catalogue = readJsonObject(
    host,
    host.path.join(folder, '.claude-plugin', 'marketplace.json'),
  );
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

function readPlugin(host: Host, root: string, fallback: JsonObject, isInstalled: boolean): Plugin {
  const manifest = { ...fallback, ...readJsonObject(host, manifestPath(host, root)) };
  const name = typeof manifest.name === 'string' ? manifest.name : host.path.basename(root);
  return { name, root, manifest, isInstalled };
}

/** The folder that holds all installed plugins. */
export function pluginsFolder(session: Session): string | undefined {
  const personal = personalFolder(session);
  const moved = variableOf(session, 'CLAUDE_CODE_PLUGIN_CACHE_DIR')?.value;
  return personal && session.host.path.resolve(personal, moved ?? 'plugins');
}

function installedPlugins(session: Session): Plugin[] {
  const { host, cwd } = session;
  const folder = pluginsFolder(session);
  if (!folder) return [];
  const { plugins } = readJsonObject(host, host.path.join(folder, 'installed_plugins.json'));
  const appliesHere = ({ projectPath }: JsonObject): boolean =>
    typeof projectPath !== 'string' || isInside(host, projectPath, cwd);

  return Object.entries(asObject(plugins)).flatMap(([id, records]) => {
    const root = asArray(records).map(asObject).find(appliesHere)?.installPath;
    const isEnabled = settingsAt(session, 'enabledPlugins', id)[0]?.value === true;
    if (typeof root !== 'string' || !isEnabled) return [];
    return [readPlugin(host, host.path.resolve(root), { name: id.split('@')[0] }, true)];
  });
}

/** The enabled plugins. */
export const pluginsOf = derived((session: Session): readonly Plugin[] => {
  const { host, pluginRoot } = session;
  const installed = installedPlugins(session);
  if (!pluginRoot) return installed;
  const isInstalled = isInside(host, pluginsFolder(session) ?? '\0', pluginRoot);
  const own = readPlugin(host, pluginRoot, listingOf(host, pluginRoot) ?? {}, isInstalled);
  return [own, ...installed.filter(({ name }) => name !== own.name)];
});

/** The paths under a key of the manifest, or undefined if it has none. */
export function manifestPaths(host: Host, plugin: Plugin, key: string): string[] | undefined {
  const value = plugin.manifest[key];
  if (value === undefined) return undefined;
  return [value]
    .flat()
    .filter((path) => typeof path === 'string')
    .map((path) => host.path.resolve(plugin.root, path))
    .filter((path) => isInside(host, plugin.root, path));
}
