import type { Agent } from '../../claude/agents/agent';
import { insert, remove, replace, type TextEdit } from '../../claude/changes';
import { FENCE } from '../../claude/frontmatter/frontmatter';
import { newlineOf, textOf, textStart, wholeLines } from '../../claude/syntax/lines';
import { asLines } from '../../claude/syntax/yaml-edits';
import { yamlBlock } from '../../claude/syntax/yaml-text';
import { quoted } from '../../claude/wording';
import { mayBeMisread } from '../conditions';
import { editFix, fileFix } from '../fixes';
import { exampleAgent, type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { isFence, missingFenceIn } from './closing-fence';
import { closingEdit } from './fence-end';
import { isCodeFence, isInvisible, type Opening, openingOf, saysSomething } from './opening-fence';
import { otherFormatOf, tomlEdits } from './other-format';
import { firstLineOf, outcomeOf } from './outcome';
import { loadingFix } from './safety';
import { firstSentenceOf, isNamedAsNote, nameFrom } from './suggestions';

export function addFrontmatter(agent: Agent): Fix[] {
  const { source } = agent;
  const start = textStart(source.text);
  const description = firstSentenceOf(source.text.slice(start));
  if (!description) return [];
  const yaml = yamlBlock({ name: nameFrom(agent), description });
  const edit = insert(start, asLines(source, `${FENCE}\n${yaml}${FENCE}\n\n`));
  return [unsafeFix('Add frontmatter', source, edit)];
}

/** Edits that leave the fields between two good fences, with any text from above them below. */
function fenceEdits(text: string, { lead, fence, rest }: Opening): TextEdit[] {
  const newline = newlineOf(text);
  const edits = [replace({ start: textStart(text), end: rest[0]?.start ?? 0 }, FENCE + newline)];
  const isWrapped = lead.some(isCodeFence);
  const closing = rest.find(
    (line) => isFence(line) || (fence && isCodeFence(fence) && isCodeFence(line)),
  );
  const missing = missingFenceIn(rest.slice(0, closing && rest.indexOf(closing)));
  let end = closing?.end;
  if (missing && (!closing || 'mangled' in missing)) {
    edits.push(closingEdit(text, missing));
    end = edits.at(-1)?.end;
  } else if (closing && !isFence(closing)) edits.push(replace(closing, FENCE));

  if (isWrapped) {
    const afterClosing = closing && rest[rest.indexOf(closing) + 1];
    const wrapper = afterClosing?.text.trim() === '```' ? afterClosing : rest.findLast(isCodeFence);
    if (wrapper && wrapper.start > (end ?? 0)) edits.push(remove(wholeLines(text, wrapper)));
  }
  const said = lead.filter(saysSomething);
  const [first, last] = [said[0], said.at(-1)];
  if (first && last && end !== undefined) {
    const moved = textOf(text, { start: first.start, end: last.end });
    edits.push(insert(end, newline + newline + moved));
  }
  return edits;
}

export const misplacedFrontmatter: Rule = {
  code: 'misplaced-frontmatter',
  severity: 'error',
  summary: 'The fields are there, but the first line of the file is not `---`.',
  explanation: `Frontmatter counts only if the very first line is three dashes. A blank line, a title, a comment or a code fence above it, or a long dash in its place, makes Claude Code take the file for a note. In a plugin it loads the agent with every tool.

The fix puts a good fence first, and moves any text from above it into the prompt. It is safe where only blank space or the fence itself was wrong, and the agent that then loads has no other error and takes no other agent's name.`,
  examples: () => ({
    wrong: `# Reviewer\n\n${exampleAgent('')}`,
    right: exampleAgent(''),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    const opening = agent.frontmatter.state === 'absent' ? openingOf(agent.source) : undefined;
    if (!opening) return;
    const { text } = agent.source;
    const { lead, fence, rest } = opening;
    const isBlankAbove = lead.every(isInvisible);
    const [cause, title] =
      lead.length > 0
        ? [
            `${isBlankAbove ? 'a blank line' : 'text'} stands before its frontmatter`,
            'Start the file with the frontmatter',
          ]
        : [
            `its first line is ${quoted(fence?.text ?? rest[0]?.text ?? '')}`,
            'Start the file with a line of only `---`',
          ];
    const first = firstLineOf(agent);
    const span =
      first.end > first.start ? first : { ...first, end: fence?.end ?? rest[0]?.end ?? 0 };
    report(span, `${outcomeOf(agent)}, because ${cause}. ${title}.`, {
      isSoleCause: true,
      fixes: () => {
        const edits = fenceEdits(text, opening);
        const addsNoFence = fence && edits.every(({ start, end }) => end > start);
        return [loadingFix(title, agent, edits, isBlankAbove && addsNoFence === true)];
      },
    });
  },
};

function reportOtherFormat(agent: Agent, format: string, report: Report): void {
  report(
    firstLineOf(agent),
    `${outcomeOf(agent)}, because its fields are written in ${format}. Write them as YAML, between two lines of \`---\`.`,
    {
      isSoleCause: true,
      fixes: () => editFix('Write them as YAML', agent.source, tomlEdits(agent.source.text)),
    },
  );
}

export const missingFrontmatter: Rule = {
  code: 'missing-frontmatter',
  severity: 'error',
  summary: "A prompt, or any Markdown file among a plugin's agents, has no frontmatter.",
  explanation: `An agent needs frontmatter with a \`name\` and a \`description\`. Without it Claude Code skips the file. In a plugin it does the opposite: every Markdown file under \`agents/\`, even a README, becomes an agent with every tool. That is a warning. Fields in TOML or JSON count as no frontmatter.

The fix adds frontmatter from the file's name and first sentence, rewrites simple TOML, or moves a plugin's README out of the folder. All are unsafe.`,
  examples: () => ({
    wrong: 'You are a careful reviewer. Review the change.\n',
    right: exampleAgent(''),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    if (agent.frontmatter.state !== 'absent') return;
    const format = otherFormatOf(agent.source.text);
    if (format) {
      reportOtherFormat(agent, format, report);
      return;
    }
    const { plugin, name } = agent;
    const message = plugin
      ? `Claude Code loads this file as the agent ${quoted(name)}, with every tool. Add frontmatter, or move it out of the plugin's agents.`
      : 'Claude Code skips this agent, because it has no frontmatter. Add one with `name` and `description`.';
    report(firstLineOf(agent), message, {
      severity: plugin ? 'warning' : 'error',
      isSoleCause: true,
      fixes: () => (isNamedAsNote(agent) ? moveToDocs(agent) : addFrontmatter(agent)),
    });
  },
};

function moveToDocs({ host, plugin, source: { path: file } }: Agent): Fix[] {
  const to = plugin && host.path.join(plugin.root, 'docs', host.path.relative(plugin.root, file));
  if (!to || host.kindOf(to)) return [];
  return fileFix('Move it to `docs/`', { kind: 'move', file, to });
}
