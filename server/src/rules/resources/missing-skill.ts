import type { Agent } from '../../claude/agents/agent';
import { derived } from '../../claude/derived';
import { BUNDLED_SKILLS, MANUAL_BUNDLED_SKILLS } from '../../claude/facts/bundled-skills';
import { nearMiss } from '../../claude/near-miss';
import { withoutPlugin } from '../../claude/plugins/plugins';
import type { Session } from '../../claude/session';
import { shownPath } from '../../claude/shown-path';
import { findSkill, skillEntries, type SkillEntry, skillsOf } from '../../claude/skills';
import { markdownFile } from '../../claude/syntax/yaml-text';
import { quoted } from '../../claude/wording';
import { configOf } from '../../claude/workspace/config';
import { hasSkills } from '../conditions';
import { fileFix } from '../fixes';
import type { Fix, Rule } from '../rule';
import { listFix } from '../tools/list-fixes';
import { exampleWithSkill } from './examples';
import { knownNameFixes } from './known-names';

interface Remedy {
  readonly advice: string;
  readonly fixes: () => readonly Fix[];
}

const PATH_ENDING = /[/\\]SKILL\.md$|\.md$|[/\\]$/i;
const FOLDERS_AND_PUNCTUATION = /^.*[/\\]|^[@[]|[\];]$/g;

const skillNames = derived((session: Session): ReadonlySet<string> => {
  const names = skillsOf(session).map(({ name }) => name);
  return new Set([...names, ...names.map(withoutPlugin)]);
});

/** The skill that a path, a slash command or a typo stands for. */
function meantSkill(agent: Agent, written: string): string | undefined {
  const bare = written.replace(PATH_ENDING, '').replace(FOLDERS_AND_PUNCTUATION, '');
  if (findSkill(agent, bare)) return bare;
  return nearMiss(bare, skillNames(agent.session));
}

const FOLDER_NAME = /^\w[\w-]*$/;

/** Where a skill of this name would lie beside the agent, if it is a name that a folder can have. */
function skillFolder({ host, origin, plugin, scope }: Agent, written: string): string | undefined {
  const prefix = `${plugin?.name ?? ''}:`;
  const name = plugin && written.startsWith(prefix) ? written.slice(prefix.length) : written;
  if (scope === 'managed' || !FOLDER_NAME.test(name)) return undefined;
  return host.path.join(host.path.dirname(origin.folder), 'skills', name);
}

function remedyInFolder(agent: Agent, folder: string, written: string): Remedy {
  const { host } = agent;
  const file = host.path.join(folder, 'SKILL.md');
  const shown = (path: string): string => quoted(shownPath(agent, path));
  const misplaced = [`${folder}.md`, host.path.join(folder, 'skill.md')].find((path) =>
    host.kindOf(path),
  );
  if (misplaced) {
    return {
      advice: `Move ${shown(misplaced)} to ${shown(file)}.`,
      fixes: () =>
        fileFix(`Move it to ${shown(file)}`, { kind: 'move', file: misplaced, to: file }),
    };
  }
  return {
    advice: 'Create it, or add it to `known.skills` if each user installs it.',
    fixes() {
      const text = markdownFile(
        { name: host.path.basename(folder), description: 'Say what this skill is for.' },
        '',
      );
      return [
        ...fileFix(`Create ${shown(file)}`, { kind: 'create', file, text }),
        ...knownNameFixes(agent, 'skills', [written]),
      ];
    },
  };
}

function remedyFor(agent: Agent, entry: SkillEntry): Remedy {
  const meant = meantSkill(agent, entry.text);
  const folder = skillFolder(agent, entry.text);
  const inFolder = folder === undefined ? undefined : remedyInFolder(agent, folder, entry.text);
  if (!meant) {
    const advice = entry.text.includes(':')
      ? 'Enable its plugin, or add it to `known.skills` if each user does.'
      : "Write the name of a skill's folder.";
    return inFolder ?? { advice, fixes: () => [] };
  }
  return {
    advice: `Write ${quoted(meant)}.`,
    fixes: () => [
      listFix(`Change to ${quoted(meant)}`, agent, 'skills', [entry], () => [meant]),
      ...(inFolder?.fixes() ?? []),
    ],
  };
}

export const missingSkill: Rule = {
  code: 'missing-skill',
  severity: 'warning',
  summary: '`skills` names a skill that is not there.',
  explanation: `Claude Code starts the agent without the skill. A skill is a file \`SKILL.md\` in a folder of its own under \`.claude/skills\`, \`~/.claude/skills\` or a plugin's \`skills\`, and goes by the folder's name. If each user installs it, list it under \`known.skills\` in \`.subagent-lens.json\`.

The fix corrects the name, moves a misplaced file or creates an empty skill. Each is unsafe because it changes what the agent is told.`,
  examples: () => ({
    wrong: exampleWithSkill('skills: [house-stlye]'),
    right: exampleWithSkill('skills: [house-style]'),
  }),
  onlyIf: hasSkills,
  agent(agent, report) {
    for (const entry of skillEntries(agent)) {
      if (entry.skill) continue;
      const { known } = configOf(agent.session.workspace);
      if (
        [known.skills, BUNDLED_SKILLS, MANUAL_BUNDLED_SKILLS].some((names) =>
          names.includes(entry.text),
        )
      )
        continue;
      const { advice, fixes } = remedyFor(agent, entry);
      report(
        entry,
        `There is no skill ${quoted(entry.text)} here, so the agent starts without it. ${advice}`,
        { fixes },
      );
    }
  },
};
