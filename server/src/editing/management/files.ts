// Duplicating, deleting, moving and copying an agent's file.
import { type Agent, isEditable, readAgent } from '../../claude/agents/agent';
import { agentsOf } from '../../claude/agents/collection';
import { nameFaultOf } from '../../claude/agents/load-fault';
import { type Origin, originsOf } from '../../claude/agents/origins';
import type { Change } from '../../claude/changes';
import { isSamePath, portableRelative } from '../../claude/paths';
import { manifestPath } from '../../claude/plugins/plugins';
import type { Workspace } from '../../claude/session';
import { shownPath } from '../../claude/shown-path';
import { readJsonObject } from '../../claude/syntax/json';
import { setJsonValue } from '../../claude/syntax/json-edits';
import { textStart } from '../../claude/syntax/lines';
import { stringAt } from '../../claude/syntax/tree';
import { sessionsOf } from '../../claude/workspace/inventory';
import { projectLabel } from '../tree/groups';
import { consequencesOfCopy, consequencesOfDeletion, consequencesOfMove } from './consequences';
import { byHandOnly, withField } from './fields';
import { unprefixedName } from './out-of-plugin';
import { type Plan, refused } from './plan';

/** A name that is also a file's name on every system, and leads to no other folder. */
const FILE_SAFE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;

/** Keeps a plugin's list of agents, if it has one, in step with files that come or go. */
function manifestChanges({ host, plugin }: Origin, files: string[], isListed: boolean): Change[] {
  if (!plugin) return [];
  const manifest = manifestPath(host, plugin.root);
  const { agents } = readJsonObject(host, manifest);
  if (agents === undefined) return [];
  const isOwn = (path: unknown): boolean =>
    files.some((file) => isSamePath(host, host.path.resolve(plugin.root, String(path)), file));
  const others = [agents as unknown].flat().filter((path) => !isOwn(path));
  const own = isListed ? files.map((file) => `./${portableRelative(host, plugin.root, file)}`) : [];
  const change = setJsonValue(host, manifest, ['agents'], [...others, ...own]);
  return change ? [change] : [];
}

const placed = (agent: Agent, origin: Origin, path: string): Agent =>
  readAgent(origin, { ...agent.source, path });

/** The plan, unless a file is in its way. */
function unlessTaken(agent: Agent, file: string, plan: Plan): Plan {
  if (!agent.host.kindOf(file)) return plan;
  return refused(plan.title, `${shownPath(agent, file)} exists already.`);
}

/** Creates the files of agents that share an origin. */
export function creationOf(...agents: Agent[]): Change[] {
  const created = agents.map(({ source: { path, text } }): Change => {
    return { kind: 'create', file: path, text: text.slice(textStart(text)) };
  });
  const files = created.map(({ file }) => file);
  return [...created, ...(agents[0] ? manifestChanges(agents[0].origin, files, true) : [])];
}

export function duplicatePlans(agent: Agent, name = ''): Plan[] {
  const { host, origin, source } = agent;
  if (!FILE_SAFE_NAME.test(name) || nameFaultOf(name)) {
    return [refused(name, 'Use a short name of letters, digits, hyphens and underscores.')];
  }
  const file = host.path.join(host.path.dirname(source.path), `${name}.md`);
  const copy = withField(placed(agent, origin, file), 'name', name)?.agent;
  if (!copy) return [refused(name, byHandOnly('name'))];
  if (agentsOf(agent.session).some((other) => other.name === copy.name)) {
    return [refused(name, `There is an agent named ${copy.name} already.`)];
  }
  return [unlessTaken(agent, file, { title: name, changes: creationOf(copy), opens: file })];
}

export function deletePlans(agent: Agent): Plan[] {
  const file = agent.source.path;
  return [
    {
      title: shownPath(agent, file),
      changes: [...manifestChanges(agent.origin, [file], false), { kind: 'delete', file }],
      consequences: consequencesOfDeletion(agent),
    },
  ];
}

/** The user's own folders of agents. Of the project's, only those where Claude Code is in use. */
export function destinations(workspaces: readonly Workspace[]): Origin[] {
  const byFolder = new Map<string, Origin>();
  for (const origin of workspaces.flatMap(sessionsOf).flatMap(originsOf)) {
    const { host, session, scope, folder } = origin;
    const claudeFolder = host.path.dirname(folder);
    const isInUse =
      scope !== 'project' ||
      host.kindOf(claudeFolder) === 'folder' ||
      host.path.dirname(claudeFolder) === session.workspace.root;
    if (isEditable(origin) && isInUse && !byFolder.has(folder)) byFolder.set(folder, origin);
  }
  return [...byFolder.values()];
}

export function destinationLabel(origin: Origin): string {
  if (origin.plugin) return `Plugin ${origin.plugin.name}`;
  return origin.scope === 'personal' ? 'Personal' : `Project ${projectLabel(origin)}`;
}

/** Subfolders are kept, except to and from a plugin, where they are part of an agent's name. */
function pathIn({ host, folder, plugin }: Origin, { origin, source }: Agent): string {
  const keepsSubfolders = !plugin && !origin.plugin && !origin.listed;
  const base = keepsSubfolders ? origin.folder : host.path.dirname(source.path);
  return host.path.join(folder, host.path.relative(base, source.path));
}

function destinationPlan(
  agent: Agent,
  origin: Origin,
  planFor: (after: Agent) => Omit<Plan, 'title'>,
): Plan {
  const file = pathIn(origin, agent);
  return unlessTaken(agent, file, {
    title: destinationLabel(origin),
    caption: shownPath(agent, origin.folder),
    ...planFor(placed(agent, origin, file)),
  });
}

export function movePlans(agent: Agent, workspaces: readonly Workspace[]): Plan[] {
  const { host } = agent;
  const file = agent.source.path;
  const entries = host.list(host.path.dirname(file));
  const isLink = entries.some(({ name, isLink }) => isLink && name === host.path.basename(file));
  const isCollected = !agent.plugin && agent.origin.listed !== undefined;
  return destinations(workspaces)
    .filter(({ folder }) => isCollected || folder !== agent.origin.folder)
    .map((origin) =>
      destinationPlan(agent, origin, (after) => ({
        changes: [
          ...manifestChanges(agent.origin, [file], false),
          ...manifestChanges(origin, [after.source.path], true),
          { kind: 'move', file, to: after.source.path },
        ],
        consequences: consequencesOfMove(agent, after),
        refusal: isLink ? 'The file is a link, which a move could break.' : undefined,
      })),
    );
}

/** Outside a plugin, an agent needs the name and description that a plugin supplies by itself. */
function withIdentity(original: Agent, copy: Agent): Agent {
  const name = unprefixedName(original);
  return Object.entries({ name, description: original.description }).reduce(
    (agent, [key, value]) =>
      stringAt(agent.fields, key) ? agent : (withField(agent, key, value)?.agent ?? agent),
    copy,
  );
}

export function copyToProjectPlans(agent: Agent, workspaces: readonly Workspace[]): Plan[] {
  return destinations(workspaces)
    .filter(({ scope }) => scope === 'project')
    .map((origin) =>
      destinationPlan(agent, origin, (bare) => {
        const copy = withIdentity(agent, bare);
        const consequences = consequencesOfCopy(agent, copy);
        return { changes: creationOf(copy), consequences, opens: copy.source.path };
      }),
    );
}
