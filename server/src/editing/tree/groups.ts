import type { Agent } from '../../claude/agents/agent';
import type { Origin } from '../../claude/agents/origins';
import { displayPath, isInside, portableRelative } from '../../claude/paths';

type GroupKind = keyof typeof SECTIONS | 'package' | 'plugin' | 'folder';

export interface Group<Row> {
  readonly kind: 'group';
  readonly of: GroupKind;
  /** The same for as long as the group exists, so that it stays open or closed. */
  readonly id: string;
  readonly label: string;
  /** The agents in it, at any depth. */
  count: number;
  readonly children: (Group<Row> | Row)[];
}

/** In order of precedence. */
const SECTIONS = {
  managed: 'Managed',
  project: 'Project',
  personal: 'Personal',
  developed: 'Plugins under development',
  installed: 'Installed plugins',
  'built-in': 'Built-in',
};

/** One group on the way down to an agent. Its key sets it apart from its siblings. */
interface Step {
  readonly of: GroupKind;
  readonly key: string;
  readonly label: string;
}

function sectionOf({ scope, plugin }: Origin): keyof typeof SECTIONS {
  if (scope !== 'plugin') return scope;
  return plugin?.isInstalled ? 'installed' : 'developed';
}

const isCollection = ({ listed, plugin }: Origin): boolean => !plugin && listed !== undefined;

/** The workspace folder, then the package in it. A folder above it goes by its own name. */
export function projectLabel({ host, folder, session }: Origin): string {
  const owner = host.path.dirname(host.path.dirname(folder));
  const { root } = session.workspace;
  if (!isInside(host, root, owner)) return host.path.basename(owner) || owner;
  return displayPath(host, host.path.dirname(root), owner);
}

function projectStep(origin: Origin): Step {
  const { host, folder, session } = origin;
  if (!isCollection(origin)) return { of: 'package', key: folder, label: projectLabel(origin) };
  const { root } = session.workspace;
  return { of: 'package', key: root, label: `${host.path.basename(root)} (collection)` };
}

function folderSteps({ host, origin, file }: Agent): Step[] {
  const top = isCollection(origin) ? origin.session.workspace.root : origin.folder;
  if (file === undefined || !isInside(host, top, file)) return [];
  const names = portableRelative(host, top, file).split('/').slice(0, -1);
  return names.map((name) => ({ of: 'folder', key: name, label: name }));
}

function originSteps(origin: Origin, hasManyProjects: boolean): Step[] {
  const { plugin, scope } = origin;
  const section = sectionOf(origin);
  const steps: Step[] = [{ of: section, key: section, label: SECTIONS[section] }];
  if (plugin) steps.push({ of: 'plugin', key: plugin.root, label: plugin.name });
  if (scope === 'project' && hasManyProjects) steps.push(projectStep(origin));
  return steps;
}

/** Sections by precedence. Within each, origins keep their order, then come folders, then names. */
export function groupAgents<Row>(
  agents: readonly Agent[],
  rowOf: (agent: Agent) => Row,
): Group<Row>[] {
  const origins = [...new Set(agents.map(({ origin }) => origin))];
  const projects = origins.filter(({ scope }) => scope === 'project').map(projectStep);
  const hasManyProjects = new Set(projects.map(({ key }) => key)).size > 1;
  const stepsTo = new Map(origins.map((each) => [each, originSteps(each, hasManyProjects)]));

  const groups = new Map<string, Group<Row>>();
  const placed = agents.map((agent) => {
    let parent: Group<Row> | undefined;
    for (const { of, key, label } of [
      ...(stepsTo.get(agent.origin) ?? []),
      ...folderSteps(agent),
    ]) {
      const id = parent ? `${parent.id}\n${key}` : key;
      let group = groups.get(id);
      if (!group) {
        groups.set(id, (group = { kind: 'group', of, id, label, count: 0, children: [] }));
        parent?.children.push(group);
      }
      group.count++;
      parent = group;
    }
    return { agent, parent };
  });
  const collator = new Intl.Collator('en', { numeric: true });
  placed.sort((one, other) => collator.compare(one.agent.name, other.agent.name));
  for (const { agent, parent } of placed) parent?.children.push(rowOf(agent));
  return Object.keys(SECTIONS).flatMap((section) => groups.get(section) ?? []);
}
