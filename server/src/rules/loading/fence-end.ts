import type { Agent } from '../../claude/agents/agent';
import { afterEdits } from '../../claude/agents/edited';
import { insert, remove, replace, type TextEdit } from '../../claude/changes';
import { FENCE } from '../../claude/frontmatter/frontmatter';
import { newlineOf } from '../../claude/syntax/lines';
import { listed, quoted } from '../../claude/wording';
import { mayBeMisread } from '../conditions';
import { restricts } from '../keys/fields';
import type { Fix, Rule } from '../rule';
import { type EarlyFence, earlyFenceOf, type MissingFence, missingFenceIn } from './closing-fence';
import { exampleFile, firstLineOf, outcomeOf } from './outcome';
import { fieldOf, isBlank, linesIn } from './outline';
import { loadingFix } from './safety';

export function closingEdit(text: string, missing: MissingFence): TextEdit {
  if ('mangled' in missing) return replace(missing.mangled, FENCE);
  return insert(missing.after.end, newlineOf(text) + FENCE);
}

/** A rule in the prompt can stand in for the missing fence, and makes the prompt broken YAML. */
function swallowsPrompt(agent: Agent, missing: MissingFence): boolean {
  const { text } = agent.source;
  const edit = closingEdit(text, missing);
  const rest = linesIn(text, { start: edit.end, end: agent.frontmatter.yaml.end });
  const first = rest.findIndex((line) => !isBlank(line));
  if (rest.some(fieldOf)) return false;
  return (
    'mangled' in missing || (first > 1 && afterEdits(agent, [edit]).frontmatter.state !== 'broken')
  );
}

export const unclosedFrontmatter: Rule = {
  code: 'unclosed-frontmatter',
  severity: 'error',
  summary: 'No line of three dashes ends the frontmatter.',
  explanation: `Frontmatter ends at \`---\`. Three dots, a long dash or no fence at all leave it open, and Claude Code then skips the file. In a plugin it loads the agent with every tool.

The fix corrects the fence, or adds one after the last field. Adding one is unsafe, because where the prompt starts is a guess.`,
  examples: () => ({
    wrong: '---\nname: reviewer\ndescription: Reviews a change.\n\nReview the change.\n',
    right: exampleFile('name: reviewer\ndescription: Reviews a change.'),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    const { state, yaml } = agent.frontmatter;
    if (state !== 'unclosed' && state !== 'broken') return;
    const { text } = agent.source;
    const missing = missingFenceIn(linesIn(text, yaml));
    if (state === 'broken' && !(missing && swallowsPrompt(agent, missing))) return;
    const mangled = missing && 'mangled' in missing ? missing.mangled : undefined;
    const cause = mangled
      ? `${quoted(mangled.text.trim())} does not close its frontmatter. Write \`---\`.`
      : 'its frontmatter is not closed. Add a line with `---` after the last field.';
    const title = 'Close the frontmatter with `---`';
    report(mangled ?? firstLineOf(agent), `${outcomeOf(agent)}, because ${cause}`, {
      isSoleCause: true,
      fixes: () =>
        missing
          ? [loadingFix(title, agent, [closingEdit(text, missing)], mangled !== undefined)]
          : [],
    });
  },
};

function earlyFenceFixes(agent: Agent, { dashes, isOwnLine, lines, closing }: EarlyFence): Fix[] {
  const { text } = agent.source;
  if (isOwnLine) {
    const missing = closing
      ? undefined
      : missingFenceIn(linesIn(text, { start: lines.end, end: text.length }));
    const edits = [remove(lines), ...(missing ? [closingEdit(text, missing)] : [])];
    return [loadingFix('End the frontmatter after the last field', agent, edits, false)];
  }
  if (!closing) return [];
  const edits = [...text.slice(dashes.start, closing.start).matchAll(/-{3,}/g)].map((run) => {
    const start = dashes.start + run.index;
    return replace({ start, end: start + run[0].length }, '--');
  });
  return [loadingFix('Shorten to two dashes', agent, edits, false)];
}

export const earlyFence: Rule = {
  code: 'early-fence',
  severity: 'error',
  summary: 'Three dashes end the frontmatter before its last field.',
  explanation: `Claude Code ends the frontmatter at the first \`---\` anywhere: in a value, in quotes, in a Markdown table or in a comment. What follows becomes part of the prompt, so a \`tools\` line below it is lost and the agent gets every tool. It is a warning where the agent loads and loses no restriction.

The fix shortens the dashes to two, or moves the fence below the last field. It is unsafe where it brings fields back.`,
  examples: () => ({
    wrong: exampleFile('name: reviewer\ndescription: Reviews a change --- carefully\ntools: Read'),
    right: exampleFile('name: reviewer\ndescription: Reviews a change -- carefully\ntools: Read'),
  }),
  agentFile(agent, report) {
    const early = earlyFenceOf(agent);
    if (!early) return;
    const { dashes, isOwnLine, lostFields } = early;
    const isUnread = agent.fault !== undefined || agent.frontmatter.state === 'broken';
    const lost = lostFields.length > 0 ? listed(lostFields.map(quoted)) : 'the rest';
    const allTools = lostFields.includes('tools') ? ', and the agent gets every tool' : '';
    const effect = isUnread
      ? `${outcomeOf(agent)}, because these dashes end its frontmatter and cut off ${lost}`
      : `Claude Code ends the frontmatter at these dashes, so it takes ${lost} for part of the prompt${allTools}`;
    const advice = isOwnLine ? 'Put all fields above the fence' : 'Write at most two in a row';
    report(dashes, `${effect}. ${advice}.`, {
      severity: isUnread || lostFields.some((field) => restricts(field)) ? 'error' : 'warning',
      isSoleCause: isUnread || lostFields.length > 0 || agent.frontmatter.state === 'repaired',
      fixes: () => earlyFenceFixes(agent, early),
    });
  },
};
