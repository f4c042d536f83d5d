import type { Agent } from '../../claude/agents/agent';
import { mayBeMisread } from '../conditions';
import { fieldMeantBy } from '../keys/fields';
import { exampleAgent, type Rule } from '../rule';
import { earlyFenceOf } from './closing-fence';
import { addFrontmatter } from './fence-start';
import { isInvisible, openingOf } from './opening-fence';
import { otherFormatOf } from './other-format';
import { firstLineOf } from './outcome';
import { linesIn } from './outline';
import { isNamedAsNote } from './suggestions';

/** Speaks to the model in its first paragraph, after any heading. */
const PROMPT = /^\s*(?:#.*\s+)?(?:You are|You're|Your (?:role|job|task)|Act as)\b/;
/** Also in quotes or bold, or before `=`. */
const LOOSE_KEY = /^\W*(\w[\w-]*)\W{0,2}\s*[:：=]/;

function isMeantAsAgent(agent: Agent): boolean {
  const { source, frontmatter } = agent;
  const { text } = source;
  if (frontmatter.state === 'absent') {
    const opening = openingOf(source);
    if (isNamedAsNote(agent)) return opening?.lead.every(isInvisible) ?? false;
    return opening !== undefined || otherFormatOf(text) !== undefined || PROMPT.test(text);
  }
  const keys = linesIn(text, frontmatter.yaml).map((line) => LOOSE_KEY.exec(line.text)?.[1] ?? '');
  if (keys.some((key) => (fieldMeantBy(key) ?? 'description') !== 'description')) return true;
  // Notes have descriptions too, but then a title or a telling file name as well.
  if (isNamedAsNote(agent) || keys.includes('title')) return false;
  const prompt = text.slice(frontmatter.bodyStart || frontmatter.yaml.start);
  return keys.some(fieldMeantBy) || PROMPT.test(prompt);
}

export const notAnAgent: Rule = {
  code: 'not-an-agent',
  severity: 'hint',
  summary: 'Claude Code takes this file for a note.',
  explanation: `Outside plugins, Claude Code passes over a Markdown file that has no frontmatter with a \`name\`. That is right for a README.

If the file is meant as an agent, the fix adds frontmatter from its name and first sentence.`,
  examples: () => ({
    wrong: { '.claude/agents/README.md': '# Our agents\n\nNotes for the team.\n' },
    right: exampleAgent(''),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    const { fault, frontmatter } = agent;
    if (!fault || fault === 'encoding' || frontmatter.state === 'refused') return;
    if (isMeantAsAgent(agent) || earlyFenceOf(agent)) return;
    const canAdd = fault === 'absent' && !isNamedAsNote(agent);
    report(
      firstLineOf(agent),
      'Claude Code takes this file for a note. An agent needs frontmatter with `name` and `description`.',
      { isSoleCause: true, fixes: () => (canAdd ? addFrontmatter(agent) : []) },
    );
  },
};
