import type { Agent } from '../agents/agent';
import { derived } from '../derived';
import type { Host, SourceFile } from '../host';
import { manifestPath, manifestPaths, type Plugin, pluginsOf } from '../plugins/plugins';
import { hookEvents } from '../schema/schema';
import { findViolations } from '../schema/violations';
import { projectRoot, type Session } from '../session';
import { settingsAt, settingsFiles, type SettingsLevel, whereSet } from '../settings/settings';
import { isTrusted, stateFile } from '../settings/state';
import { nodeAt, plainValue } from '../syntax/tree';
import { eventFacts, idlenessOf, RUN_EVENTS } from './events';
import { frontmatterHooks, type HookGroup, type HookHandler, settingsHooks } from './hooks';
import { matching } from './matcher';
import { type HookScript, SCRIPT_FAULTS, scriptFaultOf, scriptOf } from './script';

export interface Obstacle {
  readonly kind:
    | 'plugin-agent'
    | 'switched-off'
    | 'malformed'
    | 'untrusted'
    | 'main-only'
    | 'never-fires'
    /** Claude Code does try to run it, and it fails. */
    | 'script';
  /** A clause, to follow "because". */
  readonly reason: string;
}

interface Declared {
  readonly handler: HookHandler;
  readonly from: 'frontmatter' | 'plugin' | SettingsLevel;
  readonly plugin: Plugin | undefined;
}

export interface AppliedHook extends Declared {
  readonly script: HookScript | undefined;
  /** Why it cannot run. */
  readonly obstacle: Obstacle | undefined;
}

function declare(
  groups: readonly HookGroup[],
  from: Declared['from'],
  plugin?: Plugin,
): Declared[] {
  return groups.flatMap(({ handlers }) => handlers.map((handler) => ({ handler, from, plugin })));
}

/** The files in which a plugin may declare hooks. */
export function pluginHookFiles(host: Host, plugin: Plugin): SourceFile[] {
  const files = new Set([
    host.path.join(plugin.root, 'hooks', 'hooks.json'),
    ...(manifestPaths(host, plugin, 'hooks') ?? []),
    manifestPath(host, plugin.root),
  ]);
  return [...files].flatMap((file) => host.read(file) ?? []);
}

const sharedHooks = derived((session: Session): readonly Declared[] =>
  [
    ...settingsFiles(session).flatMap(({ source, level }) => declare(settingsHooks(source), level)),
    ...pluginsOf(session).flatMap((plugin) =>
      declare(pluginHookFiles(session.host, plugin).flatMap(settingsHooks), 'plugin', plugin),
    ),
  ].filter(({ handler }) => RUN_EVENTS.includes(handler.group.event)),
);

/** The setting that switches off hooks from this source, as a clause. */
export function whatSwitchesOff(session: Session, from: Declared['from']): string | undefined {
  const [all] = settingsAt(session, 'disableAllHooks');
  if (all?.value === true && (from !== 'managed' || all.file?.level === 'managed')) {
    return `\`disableAllHooks\` is set in ${whereSet(session, all)}`;
  }
  const [managedOnly] = settingsAt(session, 'allowManagedHooksOnly');
  return managedOnly?.value === true && managedOnly.file?.level === 'managed' && from !== 'managed'
    ? `\`allowManagedHooksOnly\` is set in ${whereSet(session, managedOnly)}`
    : undefined;
}

/** Whether the agent's own hooks wait for the user to trust its folder in Claude Code. */
export function lacksTrust({ session, scope }: Agent): boolean {
  if (scope !== 'project' || !stateFile(session)) return false;
  return !isTrusted(session, session.cwd) && !isTrusted(session, projectRoot(session));
}

/** Claude Code drops a malformed handler alone, and keeps those beside it. */
function isMalformed({ group, node }: HookHandler): boolean {
  const matcher = nodeAt(group.node, 'matcher');
  const alone = { matcher: matcher && plainValue(matcher), hooks: [plainValue(node)] };
  return findViolations({ hooks: { [group.event]: [alone] } }).some(({ path }) => path.length > 0);
}

function obstacleOf(agent: Agent, hook: Declared, script?: HookScript): Obstacle | undefined {
  const { group } = hook.handler;
  const isOwn = hook.from === 'frontmatter';
  if (isOwn && agent.plugin) {
    return { kind: 'plugin-agent', reason: "a plugin's agent cannot have hooks of its own" };
  }
  const reason = whatSwitchesOff(agent.session, hook.from);
  if (reason) return { kind: 'switched-off', reason };
  if (isMalformed(hook.handler)) return { kind: 'malformed', reason: 'it is malformed' };
  if (!hookEvents.has(group.event)) {
    return { kind: 'malformed', reason: 'Claude Code has no such event' };
  }
  const idleness = isOwn ? idlenessOf(agent, hook.handler) : undefined;
  if (idleness) {
    return {
      kind: idleness.cause === 'event' ? 'main-only' : 'never-fires',
      reason: idleness.reason,
    };
  }
  const fault = script && scriptFaultOf(agent.session, script);
  if (fault) return { kind: 'script', reason: SCRIPT_FAULTS[fault] };
  return isOwn && lacksTrust(agent)
    ? { kind: 'untrusted', reason: 'this folder is not yet trusted in Claude Code' }
    : undefined;
}

/** The agent's own hooks, then those of settings and plugins that fire when it runs. */
export const hooksFor = derived((agent: Agent): readonly AppliedHook[] => {
  const { host, session, name } = agent;
  const concernsAgent = ({ handler: { group } }: Declared): boolean =>
    eventFacts(group.event)?.matches !== 'agent' ||
    matching(host, group.matcher, [name])?.length === 1;
  return [
    ...declare(frontmatterHooks(agent.source), 'frontmatter'),
    ...sharedHooks(session).filter(concernsAgent),
  ].map((hook) => {
    const script = scriptOf(session, hook.handler, hook.plugin);
    return { ...hook, script, obstacle: obstacleOf(agent, hook, script) };
  });
});
