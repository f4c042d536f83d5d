import picomatch from 'picomatch/posix';
import { cached, derived } from '../derived';
import { findMarkdown } from '../paths';
import type { Session, Workspace } from '../session';
import { configOf, globFilter } from './config';
import { startSession } from './sessions';

/** The files that `include` takes in. */
function includedFiles(workspace: Workspace): string[] {
  const { host } = workspace;
  const { include, path, isIgnored } = configOf(workspace);
  const folder = host.path.dirname(path);
  const isIncluded = globFilter(workspace, folder, include);
  return include
    .map((glob) => host.path.resolve(folder, picomatch.scan(glob).base))
    .flatMap((base) => (host.kindOf(base) === 'file' ? [base] : findMarkdown(host, base).files))
    .filter((file) => isIncluded(file) && !isIgnored(file));
}

/** Agent files that are kept outside any `.claude/agents`. */
export const collectedFiles = derived(
  (workspace: Workspace): ReadonlySet<string> =>
    new Set([...includedFiles(workspace), ...workspace.looseFiles].sort()),
);

/** Claude Code, as if the collected files had been copied into `.claude/agents`. */
export const collectionSession = cached((workspace: Workspace): Session => ({
  ...startSession(workspace),
  collection: () => [...collectedFiles(workspace)],
}));
