import { filesOf, originsOf } from '../agents/origins';
import { derived } from '../derived';
import type { Session, Workspace } from '../session';
import { settingsLocations } from '../settings/settings';
import { skillsOf } from '../skills';
import { collectedFiles, collectionSession } from './collected';
import { configOf } from './config';
import { type Document, documentAt } from './documents';
import { sessionsUnder, startSession } from './sessions';

/** The start folder's session, then those of packages, plugins and the collection. */
export const sessionsOf = derived((workspace: Workspace): readonly Session[] => {
  const collection = collectedFiles(workspace).size > 0 ? [collectionSession(workspace)] : [];
  return [
    ...new Set([
      startSession(workspace),
      ...sessionsUnder(workspace, workspace.root),
      ...collection,
    ]),
  ];
});

function pathsIn(session: Session): string[] {
  const agents = originsOf(session)
    .map(filesOf)
    .flatMap(({ files, misnamed }) => [...files, ...misnamed]);
  const settings = settingsLocations(session).map(({ path }) => path);
  return [...agents, ...settings, ...skillsOf(session).map(({ source }) => source.path)];
}

/** The paths that these sessions read, each once. */
export function pathsOf(workspace: Workspace, sessions: readonly Session[]): string[] {
  return [...new Set([configOf(workspace).path, ...sessions.flatMap(pathsIn)])];
}

/** All files that bear on the workspace, personal ones and those of installed plugins too. */
export const documentsOf = derived((workspace: Workspace): readonly Document[] =>
  pathsOf(workspace, sessionsOf(workspace)).flatMap((path) => documentAt(workspace, path) ?? []),
);
