import { judgedMode } from '../../claude/agents/run-mode';
import { TOOLS } from '../../claude/facts/tools';
import { lineAround, textOf } from '../../claude/syntax/lines';
import { addToList } from '../../claude/syntax/list-edits';
import { toolListsOf } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';
import { exampleAgent, type Rule, unsafeFix } from '../rule';
import { misnamesOf } from './misnames';

const NAME_IN_BACKTICKS = /`([A-Z][A-Za-z]+|mcp__[\w-]+)`/g;
const NEGATION = /\b(no|not|never|cannot|without|avoid|instead)\b|n['’]t\b/i;

export const promptNamesMissingTool: Rule = {
  code: 'prompt-names-missing-tool',
  severity: 'hint',
  summary: 'The prompt names a tool that the agent does not get.',
  explanation: `A prompt grants nothing: an agent that is told to use \`WebFetch\` and lacks it has to do without. Only names in backticks count, and not on a line that says "never" or the like.

The fix adds the tool to \`tools\`. It is unsafe because it gives the agent more power.`,
  wrong: `${exampleAgent('tools: Read')}Look up each library with \`WebFetch\`.\n`,
  right: `${exampleAgent('tools: Read, WebFetch')}Look up each library with \`WebFetch\`.\n`,
  agent(agent, report) {
    const { source, frontmatter } = agent;
    const offset = frontmatter.bodyStart;
    const seen = new Set<string>();
    for (const { 1: name = '', index } of source.text.slice(offset).matchAll(NAME_IN_BACKTICKS)) {
      if (seen.has(name) || !(TOOLS.has(name) || parseMcpName(name))) continue;
      const start = offset + index + 1;
      if (NEGATION.test(textOf(source.text, lineAround(source.text, start)))) continue;
      seen.add(name);
      const { status, step, reason } = decideTool(agent, judgedMode(agent), name);
      const isTriedInList =
        toolListsOf(agent).allowed.some(({ tool }) => tool === name) ||
        misnamesOf(agent).tools.some(({ meant }) => meant.includes(name));
      if (status !== 'removed' || isTriedInList) continue;
      const canAdd = step === 'tools' && (TOOLS.get(name)?.reach ?? 'background') === 'background';
      report({ start, end: start + name.length }, `The agent does not get \`${name}\`. ${reason}`, {
        fixes: () =>
          canAdd
            ? [
                unsafeFix(
                  `Add \`${name}\` to \`tools\``,
                  source,
                  ...addToList(source, 'tools', [name]),
                ),
              ]
            : [],
      });
    }
  },
};
