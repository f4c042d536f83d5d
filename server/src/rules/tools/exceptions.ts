import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { TOOLS } from '../../claude/facts/tools';
import type { SourceFile } from '../../claude/host';
import { setList } from '../../claude/syntax/list-edits';
import { type Entry, entryOf } from '../../claude/syntax/tree';
import { replaceValue, styleOf } from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import { toolListsOf } from '../../claude/tools/lists';
import { listed, quoted } from '../../claude/wording';
import { exampleAgent, type Fix, type Rule, unsafeFix } from '../rule';
import { isNegated } from './punctuation';

const ALL_EXCEPT = /^(?:all|everything|\*)(?: tools)? (?:except(?: for)?|but) /i;

/** The tools that a `tools` list was meant to leave out of all: `all except Bash`, `*, !Bash`. */
export function exceptionsOf(agent: Agent): string[] {
  const { allowed } = toolListsOf(agent);
  if (allowed[0] && TOOLS.has(allowed[0].tool)) return [];
  const written = allowed.map(({ text }) => text);
  const lead = ALL_EXCEPT.exec(written.join(' '))?.[0];
  if (lead) return written.slice(lead.split(' ').length - 1).filter((text) => text !== 'and');
  const others = allowed.filter(({ text }) => text !== '*');
  const areNegated = others.every((entry) => isNegated(agent.source.text, entry));
  return areNegated ? others.map(({ text }) => text.slice(1)) : [];
}

function disallowFix(source: SourceFile, entry: Entry, names: readonly string[]): Fix {
  const { keySpan, value } = entry;
  const edits =
    value.kind === 'list'
      ? setList(source, 'tools', names)
      : [replaceValue(source, entry, yamlString(names.join(', '), styleOf(value)))];
  return unsafeFix(
    'Write `disallowedTools`',
    source,
    replace(keySpan, 'disallowedTools'),
    ...edits,
  );
}

export const ignoredException: Rule = {
  code: 'ignored-exception',
  severity: 'error',
  summary: '`tools` is written as "all but these".',
  explanation: `\`tools\` can only name what the agent gets. \`all except Bash\` grants just Bash, and \`"*, !Bash"\` grants every tool, Bash too. Tools to leave out belong in \`disallowedTools\`.

The fix writes that field in place of \`tools\`. It is unsafe because it changes the agent's tools.`,
  examples: () => ({
    wrong: exampleAgent('tools: all except Bash'),
    right: exampleAgent('disallowedTools: Bash'),
  }),
  agent(agent, report) {
    const { source, fields } = agent;
    const entry = entryOf(fields, 'tools');
    const names = entry ? exceptionsOf(agent) : [];
    if (!entry || names.length === 0) return;
    const { inherits, allowed } = toolListsOf(agent);
    const them = listed(names.map(quoted));
    const outcome = inherits
      ? `the agent gets every tool, ${them} too`
      : allowed.some(({ text }) => names.includes(text))
        ? `it reads this as a list of only ${them}`
        : 'it finds no tool here';
    report(
      entry.value,
      `Claude Code knows no exceptions in \`tools\`, so ${outcome}. Leave out \`tools\`, and put ${them} in \`disallowedTools\`.`,
      {
        fixes: () =>
          entryOf(fields, 'disallowedTools') ? [] : [disallowFix(source, entry, names)],
      },
    );
  },
};
