import type { Agent } from '../../claude/agents/agent';
import { MANUAL_BUNDLED_SKILLS } from '../../claude/facts/bundled-skills';
import { CLAUDE_LIMITS } from '../../claude/facts/version';
import { frontmatterOf } from '../../claude/frontmatter/frontmatter';
import { placeOfSetting, settingsAt } from '../../claude/settings/settings';
import { type Skill, skillEntries, type SkillEntry } from '../../claude/skills';
import { entryOf, type Place, placeOf, topOf } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { configOf } from '../../claude/workspace/config';
import { hasSkills } from '../conditions';
import { spanOver } from '../groups';
import type { Report, Rule } from '../rule';
import { listFix } from '../tools/list-fixes';
import { exampleSkill, exampleWith, exampleWithSkill } from './examples';
import { knownNameFixes } from './known-names';

function placeOfObstacle({ session }: Agent, skill: Skill, key: string): Place | undefined {
  const { source, name } = skill;
  const [setting] = key === 'skillOverrides' ? settingsAt(session, key, name) : [];
  if (setting) return placeOfSetting(setting);
  const entry = entryOf(frontmatterOf(source).fields, key);
  return entry && placeOf(source.path, entry.keySpan);
}

function checkWithheld(agent: Agent, report: Report, entry: SkillEntry): void {
  const { skill, text } = entry;
  const key = skill?.withheldBy;
  if (skill ? !key : !MANUAL_BUNDLED_SKILLS.includes(text)) return;
  const place = skill && key && placeOfObstacle(agent, skill, key);
  const where = key === 'skillOverrides' ? 'the settings' : 'the skill';
  const cause = key
    ? `because of \`${key}\` in ${where}. Remove that, or this entry`
    : 'which only the user can start. Remove this entry';
  report(entry, `Claude Code does not preload ${quoted(text)}, ${cause}.`, {
    related: place && [{ place, message: 'Withheld here' }],
    fixes: () => [listFix(`Remove ${quoted(text)}`, agent, 'skills', [entry], () => [])],
  });
}

export const skillNotPreloaded: Rule = {
  code: 'skill-not-preloaded',
  severity: 'warning',
  summary: 'A skill in `skills` exists, but Claude Code does not preload it.',
  explanation: `Claude Code skips a skill that has \`disable-model-invocation\` or \`paths\`, one that \`skillOverrides\` in the settings turns off, and all after the first ${CLAUDE_LIMITS.preloadedSkills}.

The fix removes the entry. It is unsafe because you may rather want to change the skill.`,
  examples: () => ({
    wrong: exampleWithSkill('skills: [house-style]', 'disable-model-invocation: true\n'),
    right: exampleWithSkill('skills: [house-style]'),
  }),
  onlyIf: hasSkills,
  agent(agent, report) {
    const entries = skillEntries(agent);
    for (const entry of entries) checkWithheld(agent, report, entry);
    const excess = entries.filter(({ isPastLimit }) => isPastLimit);
    if (excess.length === 0) return;
    report(
      spanOver(excess),
      `Claude Code preloads only the first ${CLAUDE_LIMITS.preloadedSkills} skills. Shorten the list: the \`Skill\` tool can run the others.`,
    );
  },
};

export const personalSkill: Rule = {
  code: 'personal-skill',
  severity: 'information',
  summary: 'A shared agent preloads a skill from your home folder.',
  explanation: `The skill lies in \`~/.claude\`, so on other machines the agent starts without it, or with the project's skill of that name. Move it to \`.claude/skills\`. If each user installs it, list it under \`known.skills\` in \`.subagent-lens.json\`.`,
  examples: () => ({
    wrong: exampleWith('skills: [house-style]', {
      '~/.claude/skills/house-style/SKILL.md': exampleSkill(),
    }),
    right: exampleWithSkill('skills: [house-style]'),
  }),
  onlyIf: hasSkills,
  agent(agent, report) {
    if (agent.scope === 'personal') return;
    for (const entry of skillEntries(agent)) {
      const { skill, text } = entry;
      if (skill?.scope !== 'personal' || !skill.canPreload) continue;
      if (configOf(agent.session.workspace).known.skills.includes(text)) continue;
      report(
        entry,
        `Claude Code takes ${quoted(text)} from your home folder, which others do not have. Keep it in the project to share it.`,
        {
          related: [{ place: topOf(skill.source.path), message: 'Your skill' }],
          fixes: () => knownNameFixes(agent, 'skills', [text]),
        },
      );
    }
  },
};
