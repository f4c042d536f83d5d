import { judgedMode } from '../../claude/agents/run-mode';
import { TOOLS } from '../../claude/facts/tools';
import { lineAround, textOf } from '../../claude/syntax/lines';
import { addToList } from '../../claude/syntax/list-edits';
import { entryFor, toolListsOf } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';
import { editFix } from '../fixes';
import { exampleAgent, type Rule } from '../rule';
import { misnamesOf } from './misnames';

const NAME_IN_BACKTICKS = /`([A-Z][A-Za-z]+|mcp__[\w-]+)`/g;
const NEGATION = /\b(no|not|never|cannot|without|avoid|instead)\b|n['’]t\b/i;

function readLine(text: string, offset: number): { end: number; isNegated: boolean } {
  const line = lineAround(text, offset);
  return { end: line.end, isNegated: NEGATION.test(textOf(text, line)) };
}

export const promptNamesMissingTool: Rule = {
  code: 'prompt-names-missing-tool',
  severity: 'hint',
  summary: 'The prompt names a tool that the agent does not get.',
  explanation: `A prompt grants nothing: an agent that is told to use \`WebFetch\` and lacks it has to do without. Only names in backticks count, and not on a line that says "never" or the like.

The fix adds the tool to \`tools\`. It is unsafe because it gives the agent more power.`,
  examples: () => ({
    wrong: `${exampleAgent('tools: Read')}Look up each library with \`WebFetch\`.\n`,
    right: `${exampleAgent('tools: Read, WebFetch')}Look up each library with \`WebFetch\`.\n`,
  }),
  agent(agent, report) {
    const { source, frontmatter } = agent;
    const offset = frontmatter.bodyStart;
    const seen = new Set<string>();
    let line = { end: 0, isNegated: false };
    for (const { 1: name = '', index } of source.text.slice(offset).matchAll(NAME_IN_BACKTICKS)) {
      if (seen.has(name) || !(TOOLS.has(name) || parseMcpName(name))) continue;
      const start = offset + index + 1;
      if (start > line.end) line = readLine(source.text, start);
      if (line.isNegated) continue;
      seen.add(name);
      const { status, step, reason } = decideTool(agent, judgedMode(agent), name);
      const isTriedInList =
        entryFor(toolListsOf(agent).allowed, name) !== undefined ||
        misnamesOf(agent).tools.some(({ meant }) => meant.includes(name));
      if (status !== 'removed' || isTriedInList) continue;
      const canAdd = step === 'tools' && (TOOLS.get(name)?.reach ?? 'background') === 'background';
      const title = `Add \`${name}\` to \`tools\``;
      report({ start, end: start + name.length }, `The agent does not get \`${name}\`. ${reason}`, {
        fixes: () => (canAdd ? editFix(title, source, addToList(source, 'tools', [name])) : []),
      });
    }
  },
};
