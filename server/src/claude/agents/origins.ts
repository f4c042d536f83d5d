import { derived } from '../derived';
import type { Host } from '../host';
import { findMarkdown, isInside, isSamePath, type MarkdownSearch } from '../paths';
import { manifestPaths, type Plugin, pluginsOf } from '../plugins/plugins';
import {
  mainCheckout,
  managedFolder,
  personalFolder,
  projectFolders,
  projectRoot,
  type Session,
} from '../session';

export type Scope = 'managed' | 'project' | 'personal' | 'plugin' | 'built-in';

/** One place that agents come from. */
export interface Origin {
  readonly host: Host;
  readonly session: Session;
  readonly scope: Scope;
  readonly folder: string;
  readonly plugin?: Plugin;
  /** The files that count in place of the folder's: a manifest's list, or a collection. */
  readonly listed?: readonly string[];
}

/** A git worktree without an agents folder borrows that of its main checkout. */
function lenderOf(session: Session): string | undefined {
  const { host } = session;
  const [root, main] = [projectRoot(session), mainCheckout(session)];
  return main === root || host.kindOf(host.path.join(root, '.claude', 'agents')) ? undefined : main;
}

// Apart from the plugins', so that a change of settings leaves these the same objects.
const folderOrigins = derived((session: Session): readonly Origin[] => {
  const { host } = session;
  const under = (scope: Scope, parent: string | undefined, ...names: string[]): Origin[] =>
    parent ? [{ host, session, scope, folder: host.path.join(parent, ...names, 'agents') }] : [];
  const collected = under('project', session.collection && session.cwd, '.claude');
  return [
    ...under('managed', managedFolder(session), '.claude'),
    ...collected.map((origin) => ({ ...origin, listed: session.collection?.() })),
    ...projectFolders(session).flatMap((folder) => under('project', folder, '.claude')),
    ...under('project', lenderOf(session), '.claude'),
    ...under('personal', personalFolder(session)),
  ];
});

/** All places with agent files, strongest first. */
export const originsOf = derived((session: Session): readonly Origin[] => {
  const { host } = session;
  const plugins = pluginsOf(session).map((plugin): Origin => {
    const folder = host.path.join(plugin.root, 'agents');
    const listed = manifestPaths(host, plugin, 'agents');
    return { host, session, scope: 'plugin', folder, plugin, listed };
  });
  return [...folderOrigins(session), ...plugins];
});

const listedFilesOf = ({ listed = [], plugin }: Origin): readonly string[] =>
  plugin ? [...listed, ...plugin.extraAgents] : listed;

export function isListed(origin: Origin, path: string): boolean {
  return listedFilesOf(origin).some((file) => isSamePath(origin.host, file, path));
}

/** Whether the origin's folder is searched. A collection only stands in for its folder. */
const hasFolder = ({ listed, plugin }: Origin): boolean => !listed || plugin !== undefined;

/** Whether a file lies where its author would expect the origin to take it. */
export function holds(origin: Origin, path: string): boolean {
  const { host, folder } = origin;
  const isInFolder =
    hasFolder(origin) &&
    isInside(host, folder, path) &&
    !path.includes(`${host.path.sep}node_modules${host.path.sep}`, folder.length);
  return isInFolder || isListed(origin, path);
}

/** The origin's files, with those that Claude Code passes over although they look the part. */
export const filesOf = derived((origin: Origin): MarkdownSearch => {
  const { host, folder, listed = [] } = origin;
  if (!hasFolder(origin)) return { files: listed, misnamed: [], isCutShort: false };
  const search = findMarkdown(host, folder);
  const listedFiles = listedFilesOf(origin).filter((path) => host.kindOf(path) === 'file');
  return { ...search, files: [...new Set([...listedFiles, ...search.files])].sort() };
});
