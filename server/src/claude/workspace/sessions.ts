import { interned } from '../derived';
import { ancestors, isInside, isSamePath } from '../paths';
import { isPluginRoot, marketplaceEntries } from '../plugins/plugins';
import type { Session, Workspace } from '../session';

/** Claude Code, as if started in this folder. */
export const sessionAt = interned((workspace: Workspace, cwd): Session => ({
  host: workspace.host,
  workspace,
  cwd,
}));

export const startSession = (workspace: Workspace): Session => sessionAt(workspace, workspace.root);

/** Claude Code, as if started with this plugin under development. */
const pluginSession = interned((workspace: Workspace, pluginRoot): Session => ({
  ...startSession(workspace),
  pluginRoot,
}));

/** The session of the nearest plugin around a file. */
export function pluginSessionAround(workspace: Workspace, path: string): Session | undefined {
  const { host } = workspace;
  const root = ancestors(host, host.path.dirname(path)).find((folder) =>
    isPluginRoot(host, folder),
  );
  return root === undefined ? undefined : pluginSession(workspace, root);
}

/** The sessions of the packages and plugins in a tree. This searches all of it. */
export function sessionsUnder(workspace: Workspace, tree: string): Session[] {
  const { host, root } = workspace;
  const sessions = host.findClaudeFolders(tree).flatMap((found) => {
    const folder = host.path.dirname(found);
    if (host.path.basename(found) === '.claude') {
      return [sessionAt(workspace, isSamePath(host, folder, root) ? root : folder)];
    }
    const listed = marketplaceEntries(host, folder).map((listing) => listing.root);
    return [folder, ...listed]
      .filter((each) => isInside(host, tree, each) && isPluginRoot(host, each))
      .map((each) => pluginSession(workspace, each));
  });
  return [...new Set(sessions)];
}
