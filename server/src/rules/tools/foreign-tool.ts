import { listed, quoted } from '../../claude/wording';
import { itOrThem, named, textsOf } from '../groups';
import { exampleAgent, type Rule } from '../rule';
import { reportDead } from './dead-entries';
import { listFix, removalFixes } from './list-fixes';
import { eachListWith, hasMisnames, type Misname } from './misnames';

/** Other products' search and edit tools read files too. Here that takes Read. */
const withRead = ({ meant }: Misname): readonly string[] =>
  meant.includes('Grep') || meant.includes('Edit') ? ['Read', ...meant] : meant;

export const foreignTool: Rule = {
  code: 'foreign-tool',
  severity: 'error',
  summary: "A tool list has another product's names, such as GitHub Copilot's.",
  explanation: `Copilot's \`codebase\`, \`edit/editFiles\` or \`runCommands\` mean nothing to Claude Code, and neither do the names of other coding agents. An agent that lists only such names loads, and is refused at each launch.

The fix translates the whole list. It writes \`server/tool\` as \`mcp__server__tool\`, and drops each name that has no equivalent. It is unsafe because it changes the agent's tools.`,
  examples: () => ({
    wrong: exampleAgent("tools: ['codebase', 'edit/editFiles', 'runCommands']"),
    right: exampleAgent("tools: ['Read', 'Grep', 'Glob', 'Edit', 'Write', 'Bash']"),
  }),
  onlyIf: hasMisnames,
  agent(agent, report) {
    eachListWith(agent, 'foreign', (field, entries) => {
      const translate = field === 'tools' ? withRead : ({ meant }: Misname) => meant;
      const meant = entries.flatMap(translate);
      const unmatched = textsOf(entries.filter((entry) => entry.meant.length === 0));
      const dropped =
        unmatched.length > 0 ? ` There is no equivalent of ${named(unmatched, 'or')}.` : '';
      const verb = entries.length > 1 ? "are another product's names" : "is another product's name";
      reportDead(agent, report, {
        field,
        entries,
        meant,
        problem: `${named(textsOf(entries))} ${verb}, which Claude Code skips.`,
        advice:
          meant.length > 0
            ? `Write ${listed([...new Set(meant)].map(quoted))} instead.${dropped}`
            : `There is no equivalent, so remove ${itOrThem(entries)}.`,
        fixes: () =>
          meant.length > 0
            ? [listFix("Translate to Claude Code's tools", agent, field, entries, translate)]
            : removalFixes(agent, field, entries),
      });
    });
  },
};

export const programAsTool: Rule = {
  code: 'program-as-tool',
  severity: 'error',
  summary: 'A tool list names a program, such as `git`.',
  explanation: `An agent runs every program through Bash, so a program's name grants nothing in \`tools\` and removes nothing in \`disallowedTools\`. To forbid one program, add a rule such as \`Bash(git *)\` to \`permissions.deny\` in the settings, or give the agent a \`PreToolUse\` hook.

In \`tools\`, the fix puts Bash in the programs' place. It is unsafe because Bash runs any program.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read, git, npm'),
    right: exampleAgent('tools: Read, Bash'),
  }),
  onlyIf: hasMisnames,
  agent(agent, report) {
    eachListWith(agent, 'program', (field, entries) => {
      const verb = entries.length > 1 ? 'are programs, not tools' : 'is a program, not a tool';
      const isTools = field === 'tools';
      reportDead(agent, report, {
        field,
        entries,
        meant: ['Bash'],
        problem: `${named(textsOf(entries))} ${verb}, so Claude Code skips ${itOrThem(entries)}.`,
        advice: isTools
          ? 'An agent runs programs with `Bash`: list only that.'
          : 'Forbid a program with a rule such as `Bash(git *)` in `permissions.deny`, or with a hook.',
        fixes: () =>
          isTools ? [listFix('Replace with `Bash`', agent, field, entries, () => ['Bash'])] : [],
      });
    });
  },
};
