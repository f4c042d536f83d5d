import { type Agent, agentAt } from '../agents/agent';
import { holds, originsOf } from '../agents/origins';
import { CONFIG_NAME } from '../config-name';
import { derivedByKey } from '../derived';
import type { Host, SourceFile } from '../host';
import { ancestors, isInside, isSamePath, MARKDOWN_NAME } from '../paths';
import { pluginsFolder } from '../plugins/plugins';
import { managedFolder, personalFolder, type Session, type Workspace } from '../session';
import { settingsLocations, type SettingsLevel } from '../settings/settings';
import { collectedFiles, collectionSession } from './collected';
import { pluginSessionAround, sessionAt, startSession } from './sessions';

interface Located {
  readonly host: Host;
  /** The session that the file is judged in. */
  readonly session: Session;
  readonly source: SourceFile;
}

export type AgentDocument = Located & { readonly kind: 'agent'; readonly agent: Agent };
export type SettingsDocument = Located & {
  readonly kind: 'settings';
  readonly level: SettingsLevel;
};
export type SkillDocument = Located & { readonly kind: 'skill' };
export type ConfigDocument = Located & { readonly kind: 'config' };

/** A file that we have something to say about. */
export type Document = AgentDocument | SettingsDocument | SkillDocument | ConfigDocument;

/** The session of the package whose `.claude` holds the file. */
function packageSession(workspace: Workspace, path: string): Session | undefined {
  const { host } = workspace;
  const folder = ancestors(host, path).find((each) => host.path.basename(each) === '.claude');
  return folder === undefined ? undefined : sessionAt(workspace, host.path.dirname(folder));
}

/** The sessions that may know the file, likeliest first. */
export function* sessionsAround(workspace: Workspace, path: string): Generator<Session> {
  yield startSession(workspace);
  for (const find of [packageSession, pluginSessionAround]) {
    const session = find(workspace, path);
    if (session) yield session;
  }
}

function locateAgent(workspace: Workspace, path: string): Agent | undefined {
  for (const session of sessionsAround(workspace, path)) {
    const origin = originsOf(session).find((each) => holds(each, path));
    if (origin) return agentAt(origin, path);
  }
  if (!collectedFiles(workspace).has(path)) return undefined;
  const origin = originsOf(collectionSession(workspace)).find(({ listed }) => listed);
  return origin && agentAt(origin, path);
}

function locateSettings(workspace: Workspace, path: string): Document | undefined {
  const { host } = workspace;
  for (const session of sessionsAround(workspace, path)) {
    const level = settingsLocations(session).find((each) =>
      isSamePath(host, each.path, path),
    )?.level;
    const source = level && host.read(path);
    if (source) return { kind: 'settings', host, session, source, level };
  }
  return undefined;
}

function skillSession(workspace: Workspace, path: string): Session | undefined {
  const { host, root } = workspace;
  const start = startSession(workspace);
  const personal = personalFolder(start);
  if (personal && isInside(host, host.path.join(personal, 'skills'), path)) return start;
  const own = packageSession(workspace, path);
  if (!own || !isInside(host, host.path.join(own.cwd, '.claude', 'skills'), path)) {
    return pluginSessionAround(workspace, path);
  }
  return isInside(host, own.cwd, root) ? start : own;
}

function located(
  kind: 'skill' | 'config',
  session: Session | undefined,
  path: string,
): Document | undefined {
  const source = session?.host.read(path);
  return session && source && { kind, host: session.host, session, source };
}

/** What a file is, as seen from the workspace. It reads no other agent. */
export const documentAt = derivedByKey((workspace: Workspace, path): Document | undefined => {
  const { host } = workspace;
  const name = host.path.basename(path);
  if (name === CONFIG_NAME) return located('config', startSession(workspace), path);
  if (name.endsWith('.json')) return locateSettings(workspace, path);
  const agent = MARKDOWN_NAME.test(name) ? locateAgent(workspace, path) : undefined;
  if (agent) return { kind: 'agent', host, session: agent.session, source: agent.source, agent };
  return name === 'SKILL.md' ? located('skill', skillSession(workspace, path), path) : undefined;
});

/** Whether the file is the user's to mend, unlike a managed one or an installed plugin's. */
export function isUsersOwn({ host, session, source }: Located): boolean {
  return ![managedFolder(session), pluginsFolder(session)].some(
    (folder) => folder !== undefined && isInside(host, folder, source.path),
  );
}
