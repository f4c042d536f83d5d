import { resolve } from 'node:path';
import {
  ancestors,
  findMarkdown,
  isInside,
  MARKDOWN_NAME,
  portableRelative,
} from '../../claude/paths';
import type { Workspace } from '../../claude/session';
import { collectionSession } from '../../claude/workspace/collected';
import { configOf } from '../../claude/workspace/config';
import {
  type Document,
  documentAt,
  isUsersOwn,
  sessionsAround,
} from '../../claude/workspace/documents';
import { pathsOf } from '../../claude/workspace/inventory';
import { sessionsUnder } from '../../claude/workspace/sessions';
import { isLocked } from '../../host/disk';
import type { CliWorkspace } from '../workspace-options';

export interface Targets {
  /** The workspace, with the files that are kept elsewhere taken in. */
  readonly workspace: CliWorkspace;
  /** The files and folders that the user named. */
  readonly roots: readonly string[];
  readonly files: readonly string[];
}

const mayBeAgent = (path: string): boolean =>
  MARKDOWN_NAME.test(path) && !/(^|[\\/])SKILL\.md$/.test(path);

function knownFilesUnder(
  workspace: Workspace,
  folder: string,
  isWanted: (document: Document) => boolean = () => true,
): string[] {
  const { host } = workspace;
  const sessions = new Set([
    ...sessionsAround(workspace, host.path.join(folder, 'any')),
    ...sessionsUnder(workspace, folder),
    ...(configOf(workspace).include.length > 0 ? [collectionSession(workspace)] : []),
  ]);
  const paths = pathsOf(workspace, [...sessions]).filter((path) => isInside(host, folder, path));
  // Reading all and then parsing all is quicker than taking turns.
  for (const path of paths) host.read(path);
  return paths.filter((path) => {
    const document = documentAt(workspace, path);
    return document && isWanted(document);
  });
}

/** A folder that is no project and no part of one is a collection of agents. */
function filesUnder(workspace: Workspace, folder: string): string[] {
  const { host } = workspace;
  const known = knownFilesUnder(workspace, folder);
  if (known.length > 0 || host.findClaudeFolders(folder).length > 0) return known;
  const isHidden = (path: string): boolean => /(^|\/)\./.test(portableRelative(host, folder, path));
  return findMarkdown(host, folder).files.filter((path) => mayBeAgent(path) && !isHidden(path));
}

function filesAt(workspace: Workspace, given: string): string[] {
  const { host } = workspace;
  const path = resolve(given);
  if (host.kindOf(path) === 'folder') return filesUnder(workspace, path);
  if (!host.read(path)) throw new Error(`There is no file or folder ${given}.`);
  if (mayBeAgent(path) || documentAt(workspace, path)) return [path];
  throw new Error(`${given} is no agent, and no settings file or skill that Claude Code reads.`);
}

/** The folders among the targets that could hold agents or skills, but cannot be read. */
export function lockedFolders({ workspace: { host }, roots }: Targets): string[] {
  const onTheWay = new Set(host.listedFolders().flatMap((folder) => ancestors(host, folder)));
  return [...onTheWay].filter(
    (folder) => roots.some((root) => isInside(host, root, folder)) && isLocked(folder),
  );
}

/** What `check` is to look at. The configuration is always among it, as it steers the rest. */
export function findTargets(base: CliWorkspace, paths: readonly string[]): Targets {
  const config = configOf(base);
  const found =
    paths.length > 0
      ? paths.flatMap((path) => filesAt(base, path))
      : knownFilesUnder(base, base.root, isUsersOwn);
  const files = [
    ...new Set([
      ...(config.source ? [config.path] : []),
      ...found.filter((path) => !config.isIgnored(path)),
    ]),
  ];
  const looseFiles = paths.length > 0 ? files.filter((path) => !documentAt(base, path)) : [];
  return {
    workspace: looseFiles.length > 0 ? { ...base, looseFiles } : base,
    roots: paths.length > 0 ? paths.map((path) => resolve(path)) : [base.root],
    files,
  };
}
