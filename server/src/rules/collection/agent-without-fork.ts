import { frontmatterOf } from '../../claude/frontmatter/frontmatter';
import { entryOf, stringAt } from '../../claude/syntax/tree';
import { removeEntry, setField } from '../../claude/syntax/yaml-edits';
import { type Rule, unsafeFix } from '../rule';

const skillWith = (fields: string): Record<string, string> => ({
  '.claude/skills/survey/SKILL.md': `---\ndescription: Surveys the code.\n${fields}\n---\n\nSurvey the code.\n`,
});

export const agentWithoutFork: Rule = {
  code: 'agent-without-fork',
  severity: 'warning',
  summary: 'A skill names an agent but lacks `context: fork`.',
  explanation: `A skill's \`agent\` counts only beside \`context: fork\`. Without it the skill runs in the conversation that calls it, with that conversation's tools and model.

One fix adds \`context: fork\`, after which the skill no longer sees the conversation. The other removes \`agent\`.`,
  examples: () => ({
    wrong: skillWith('agent: Explore'),
    right: skillWith('context: fork\nagent: Explore'),
  }),
  skill({ source }, report) {
    const { fields } = frontmatterOf(source);
    const entry = entryOf(fields, 'agent');
    if (!entry || !stringAt(fields, 'agent') || stringAt(fields, 'context') === 'fork') return;
    report(
      entry.keySpan,
      'Claude Code ignores `agent` and runs this skill in the calling conversation. Add `context: fork`, or remove `agent`.',
      {
        fixes: () => [
          unsafeFix('Add `context: fork`', source, setField(source, 'context', 'fork')),
          unsafeFix('Remove `agent`', source, removeEntry(source, entry)),
        ],
      },
    );
  },
};
