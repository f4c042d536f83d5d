import { derived } from './derived';
import type { Host, Platform } from './host';
import { ancestors, isSamePath } from './paths';

/** A folder that we were asked about, and the terms on which it is judged. */
export interface Workspace {
  readonly host: Host;
  readonly root: string;
  /** The system that Claude Code is taken to run on, which need not be the host's. */
  readonly platform: Platform;
  /** Leave out the home folder, the managed folder and the environment. */
  readonly isProjectOnly: boolean;
  /** Agent files kept elsewhere, to be judged as if copied into `.claude/agents`. */
  readonly looseFiles: readonly string[];
}

/** Claude Code, started in one folder. All that it does depends on that folder. */
export interface Session {
  readonly host: Host;
  readonly workspace: Workspace;
  readonly cwd: string;
  /** A plugin under development, loaded in place of any installed copy. */
  readonly pluginRoot?: string;
  /** Files to take as project agents, beside those that are. */
  readonly collection?: () => readonly string[];
}

const MANAGED_FOLDERS: Record<Platform, string> = {
  linux: '/etc/claude-code',
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

export function managedFolder({ host, workspace }: Session): string | undefined {
  return workspace.isProjectOnly ? undefined : MANAGED_FOLDERS[host.platform];
}

/** `~/.claude`, or what stands in for it. */
export function personalFolder({ host, workspace, cwd }: Session): string | undefined {
  if (workspace.isProjectOnly) return undefined;
  const moved = host.env.CLAUDE_CONFIG_DIR;
  return moved ? host.path.resolve(cwd, moved) : host.path.join(host.home, '.claude');
}

export const repositoryRoot = derived(({ host, cwd }: Session): string | undefined =>
  ancestors(host, cwd).find((folder) => host.kindOf(host.path.join(folder, '.git'))),
);

/** The repository, or the start folder outside one. */
export const projectRoot = (session: Session): string => repositoryRoot(session) ?? session.cwd;

/** For a git worktree, the checkout that it was made from. Otherwise the project's root. */
export const mainCheckout = derived((session: Session): string => {
  const { host } = session;
  const root = projectRoot(session);
  const pointer = host.path.join(root, '.git');
  if (host.kindOf(pointer) !== 'file') return root;
  const own = host.path.resolve(root, host.read(pointer)?.text.replace('gitdir:', '').trim() ?? '');
  const common = host.read(host.path.join(own, 'commondir'))?.text.trim();
  return common ? host.path.dirname(host.path.resolve(own, common)) : root;
});

/** The folders whose `.claude` counts as the project's, nearest first. */
export const projectFolders = derived((session: Session): readonly string[] => {
  const { host, cwd } = session;
  const root = repositoryRoot(session);
  const folders: string[] = [];
  for (const folder of ancestors(host, cwd)) {
    if (isSamePath(host, folder, host.home)) break;
    folders.push(folder);
    if (folder === root) break;
  }
  return folders;
});
