import type { Agent } from './agents/agent';
import { derived } from './derived';
import { CLAUDE_LIMITS } from './facts/version';
import { frontmatterOf } from './frontmatter/frontmatter';
import type { Host, SourceFile } from './host';
import { findMarkdown, portableRelative } from './paths';
import { manifestPaths, type Plugin, pluginsOf } from './plugins/plugins';
import { managedFolder, personalFolder, projectFolders, type Session } from './session';
import { isTruthy, settingsAt } from './settings/settings';
import { type MapNode, nodeAt, scalarAt, stringAt } from './syntax/tree';
import { listWords, stringsOf, type Word } from './syntax/words';

export interface Skill {
  /** From its folder, with its plugin's prefix. */
  readonly name: string;
  readonly scope: 'managed' | 'personal' | 'project' | 'plugin';
  readonly source: SourceFile;
  readonly description: string;
  readonly canPreload: boolean;
  /** The key of its frontmatter, or of the settings, that keeps it from being preloaded. */
  readonly withheldBy: 'disable-model-invocation' | 'paths' | 'skillOverrides' | undefined;
  /** The other name that it answers to, from its frontmatter. */
  readonly alias: string | undefined;
}

function withholdingField(fields: MapNode): Skill['withheldBy'] {
  if (isTruthy(String(scalarAt(fields, 'disable-model-invocation'))))
    return 'disable-model-invocation';
  return stringsOf(nodeAt(fields, 'paths')).length > 0 ? 'paths' : undefined;
}

function withOverride(session: Session, skill: Skill): Skill {
  const override = settingsAt(session, 'skillOverrides', skill.name)[0]?.value;
  if (override !== 'off' && override !== 'user-invocable-only') return skill;
  return { ...skill, canPreload: false, withheldBy: 'skillOverrides' };
}

function readSkill(
  host: Host,
  scope: Skill['scope'],
  prefix: string,
  name: string,
  path: string,
): Skill[] {
  const source = host.read(path);
  if (!source) return [];
  const { fields } = frontmatterOf(source);
  const alias = stringAt(fields, 'name');
  const withheldBy = withholdingField(fields);
  return [
    {
      name: prefix + name,
      scope,
      source,
      description: stringAt(fields, 'description') ?? '',
      canPreload: !withheldBy,
      withheldBy,
      alias: alias && prefix + alias,
    },
  ];
}

function skillsIn(host: Host, scope: Skill['scope'], folder: string, prefix = ''): Skill[] {
  return host
    .list(folder)
    .flatMap(({ name }) =>
      readSkill(host, scope, prefix, name, host.path.join(folder, name, 'SKILL.md')),
    );
}

function commandsIn(host: Host, scope: Skill['scope'], folder: string, prefix = ''): Skill[] {
  return findMarkdown(host, folder).files.flatMap((path) => {
    const name = portableRelative(host, folder, path).replace(/\.md$/, '').replaceAll('/', ':');
    return readSkill(host, scope, prefix, name, path);
  });
}

function pluginSkills(host: Host, plugin: Plugin): Skill[] {
  const prefix = `${plugin.name}:`;
  const listed = (manifestPaths(host, plugin, 'skills') ?? []).flatMap((folder) => [
    ...readSkill(
      host,
      'plugin',
      prefix,
      host.path.basename(folder),
      host.path.join(folder, 'SKILL.md'),
    ),
    ...skillsIn(host, 'plugin', folder, prefix),
  ]);
  return [
    ...skillsIn(host, 'plugin', host.path.join(plugin.root, 'skills'), prefix),
    ...listed,
    ...commandsIn(host, 'plugin', host.path.join(plugin.root, 'commands'), prefix),
  ];
}

/** All skills and commands, strongest first. Unlike with agents, a personal one beats the project's. */
export const skillsOf = derived((session: Session): readonly Skill[] => {
  const { host } = session;
  const managed = managedFolder(session);
  const personal = personalFolder(session);
  const homes: [Skill['scope'], string][] = [];
  if (managed) homes.push(['managed', host.path.join(managed, '.claude')]);
  if (personal) homes.push(['personal', personal]);
  for (const folder of projectFolders(session))
    homes.push(['project', host.path.join(folder, '.claude')]);
  return [
    ...homes.flatMap(([scope, home]) => skillsIn(host, scope, host.path.join(home, 'skills'))),
    ...homes.flatMap(([scope, home]) => commandsIn(host, scope, host.path.join(home, 'commands'))),
    ...pluginsOf(session).flatMap((plugin) => pluginSkills(host, plugin)),
  ].map((skill) => withOverride(session, skill));
});

/** The strongest skill of each name. An alias counts only where no skill has that name. */
const skillsByName = derived((session: Session): ReadonlyMap<string | undefined, Skill> => {
  const weakestFirst = skillsOf(session).toReversed();
  return new Map([
    ...weakestFirst.map((skill) => [skill.alias, skill] as const),
    ...weakestFirst.map((skill) => [skill.name, skill] as const),
  ]);
});

const prefixedSkills = derived((session: Session): readonly Skill[] =>
  skillsOf(session).filter(({ name }) => name.includes(':')),
);

export function findSkill({ session, plugin }: Agent, name: string): Skill | undefined {
  const skills = skillsByName(session);
  return (
    skills.get(name) ??
    (plugin && skills.get(`${plugin.name}:${name}`)) ??
    prefixedSkills(session).find((skill) => skill.name.endsWith(`:${name}`))
  );
}

export interface SkillEntry extends Word {
  readonly skill: Skill | undefined;
  /** It comes after the last one that Claude Code preloads. */
  readonly isPastLimit: boolean;
}

/** The entries of an agent's `skills`. */
export const skillEntries = derived((agent: Agent): readonly SkillEntry[] => {
  const positions = new Map<string, number>();
  return listWords(agent.source.text, nodeAt(agent.fields, 'skills')).map(
    ({ text, start, end }) => {
      const position = positions.get(text) ?? positions.size;
      positions.set(text, position);
      const isPastLimit = position >= CLAUDE_LIMITS.preloadedSkills;
      return { text, start, end, skill: findSkill(agent, text), isPastLimit };
    },
  );
});
