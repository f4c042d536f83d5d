import ignore from 'ignore';
import { cached } from './derived';
import type { SourceFile } from './host';
import { ancestors, isInside, portableRelative } from './paths';
import { repositoryRoot, type Session } from './session';

/** The files whose patterns apply to a path, weakest first, each with the folder that they start from. */
function ignoreFiles({ host, workspace }: Session, root: string, path: string): [string, string][] {
  const config = host.env.XDG_CONFIG_HOME ?? host.path.join(host.home, '.config');
  const general = [
    ...(workspace.isProjectOnly ? [] : [host.path.join(config, 'git', 'ignore')]),
    host.path.join(root, '.git', 'info', 'exclude'),
  ];
  const folders = ancestors(host, host.path.dirname(path)).filter((folder) =>
    isInside(host, root, folder),
  );
  return [
    ...general.map((file): [string, string] => [file, root]),
    ...folders
      .reverse()
      .map((folder): [string, string] => [host.path.join(folder, '.gitignore'), folder]),
  ];
}

const patternsIn = cached(({ text }: SourceFile) => ignore().add(text));

/** Whether git would offer a new file at this path for a commit. It does not read git's configuration. */
export function isSeenByGit(session: Session, path: string): boolean {
  const { host } = session;
  const root = repositoryRoot(session);
  if (root === undefined || !isInside(host, root, path)) return false;
  return ignoreFiles(session, root, path).reduce((isSeen, [file, folder]) => {
    const source = host.read(file);
    if (!source) return isSeen;
    const { ignored, unignored } = patternsIn(source).test(portableRelative(host, folder, path));
    return unignored || (isSeen && !ignored);
  }, true);
}
