// The same agent, as seen from another start folder or platform.
import type { Agent } from '../../claude/agents/agent';
import { agentsOf } from '../../claude/agents/collection';
import { interned } from '../../claude/derived';
import { type Platform, PLATFORMS } from '../../claude/host';
import { isInside, portableRelative } from '../../claude/paths';
import type { Session, Workspace } from '../../claude/session';
import { sessionsOf } from '../../claude/workspace/inventory';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

export interface Viewpoint {
  readonly folder?: string;
  readonly platform?: Platform;
}

export interface Sighting {
  readonly agent: Agent;
  /** The start folders from which Claude Code finds the agent. */
  readonly folders: readonly Option<string>[];
  readonly platforms: readonly Option<Platform>[];
}

const PLATFORM_NAMES: Record<Platform, string> = {
  linux: 'Linux',
  darwin: 'macOS',
  win32: 'Windows',
};

export const platformOption = (value: Platform): Option<Platform> => ({
  value,
  label: PLATFORM_NAMES[value],
});

/** Named from the workspace folder on, such as `shop/packages/api`. */
export function folderOption({ host, workspace: { root }, cwd }: Session): Option<string> {
  const label = isInside(host, root, cwd) && portableRelative(host, host.path.dirname(root), cwd);
  return { value: cwd, label: label || cwd };
}

const onPlatform = interned((session: Session, platform): Session => ({
  ...session,
  workspace: { ...session.workspace, platform: platform as Platform },
}));

/** Falls back on the agent's own session where the viewpoint does not find it. */
export function sightingOf(
  given: Agent,
  workspaces: readonly Workspace[],
  { folder, platform = given.session.workspace.platform }: Viewpoint,
): Sighting {
  const readingIn = (session: Session): Agent | undefined =>
    agentsOf(session).find(({ source }) => source.path === given.source.path);
  const readings = new Map([[given.session.cwd, given]]);
  for (const session of workspaces.flatMap(sessionsOf)) {
    const reading = readings.has(session.cwd) ? undefined : readingIn(session);
    if (reading) readings.set(session.cwd, reading);
  }
  const agent = readings.get(folder ?? '') ?? given;
  const isElsewhere = platform !== agent.session.workspace.platform;
  return {
    agent: (isElsewhere ? readingIn(onPlatform(agent.session, platform)) : undefined) ?? agent,
    folders: [...readings.values()].map(({ session }) => folderOption(session)),
    platforms: PLATFORMS.map(platformOption),
  };
}
