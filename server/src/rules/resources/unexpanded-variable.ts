import { itemsOf, nodeAt } from '../../claude/syntax/tree';
import { wordOf } from '../../claude/syntax/words';
import { hasServers } from '../conditions';
import type { Rule } from '../rule';
import { exampleInlineServer } from './examples';
import { inheritFixes, inlineValues, MOVE_ADVICE, type Value, whereIs } from './inline-values';

const EXPANDING_PROGRAM = /(^|[/\\])((ba|z|da)?sh|pwsh|powershell|mcp-remote(@.*)?)(\.exe)?$/;

/** A shell or another program may fill in the variables of its own arguments. */
const fillsInItself = ({ server, section }: Value): boolean =>
  section.key === 'args' &&
  [nodeAt(server.value, 'command'), ...itemsOf(section.value)].some((node) =>
    EXPANDING_PROGRAM.test(wordOf(node)?.text ?? ''),
  );

const VARIABLE = /\$\{\w+(:-.*)?\}/;

export const unexpandedVariable: Rule = {
  code: 'unexpanded-variable',
  severity: 'warning',
  summary: 'An inline MCP server gets `${NAME}` as written.',
  explanation: `In \`.mcp.json\`, Claude Code fills in \`\${NAME}\` everywhere. In a server that an agent defines, it does so only in \`headers\`. An entry such as \`TOKEN: \${TOKEN}\` in \`env\` even hides the real variable, which the server would otherwise inherit.

The fix removes such an entry. It is unsafe because the server then gets the real value.`,
  examples: () => ({
    wrong: exampleInlineServer('command: tracker\nenv:\n  TRACKER_TOKEN: ${TRACKER_TOKEN}'),
    right: exampleInlineServer('command: tracker'),
  }),
  onlyIf: hasServers,
  agent(agent, report) {
    if (agent.plugin) return;
    for (const value of inlineValues(agent)) {
      const { section, label, text, node } = value;
      if (!['args', 'env', 'url'].includes(section.key) || !VARIABLE.test(text)) continue;
      if (fillsInItself(value)) continue;
      const isPassedOn = section.key === 'env' && text === `\${${label}}`;
      const advice = isPassedOn
        ? 'Remove the entry: the server inherits the variable.'
        : MOVE_ADVICE;
      report(
        node,
        `Claude Code fills in no variable in ${whereIs(value)}, so the server gets this text as written. ${advice}`,
        {
          fixes: () => (isPassedOn ? inheritFixes(agent, value) : []),
        },
      );
    }
  },
};
