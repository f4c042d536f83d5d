import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { SEARCH_TOOLS, TOOLS } from '../../claude/facts/tools';
import { gets } from '../../claude/tools/resolve';
import { quoted } from '../../claude/wording';
import { itOrThem, named, textsOf } from '../groups';
import { exampleAgent, type Rule } from '../rule';
import { reportDead } from './dead-entries';
import { listFix, removalFixes } from './list-fixes';
import type { ToolField } from './listings';
import { eachListWith, hasMisnames, type Misname } from './misnames';
import { refusalOf } from './refusal';

/** Whether the list does less than its author meant, because of the old name. */
function isMissed(agent: Agent, field: ToolField, { meant: [successor] }: Misname): boolean {
  if (!successor) return false;
  const has = (tool: string): boolean => gets(agent, judgedMode(agent), tool);
  if (field === 'tools')
    return !has(successor) && !(SEARCH_TOOLS.includes(successor) && has('Bash'));
  // Whoever removed `BashOutput` did not mean to take Read away.
  return has(successor) && TOOLS.get(successor)?.capability !== 'read';
}

export const retiredTool: Rule = {
  code: 'retired-tool',
  severity: 'error',
  summary: 'A tool list names a tool that Claude Code no longer has.',
  explanation: `Names such as \`MultiEdit\`, \`LS\` and \`NotebookRead\` grant and remove nothing any more. That matters where the list leaves out the tool that does the job now. Otherwise the name is only clutter, and gets a hint. \`Task\` and \`KillShell\` still work.

The fix writes the successor, which is unsafe because it changes the agent's tools, or removes the clutter.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read, MultiEdit'),
    right: exampleAgent('tools: Read, Edit'),
  }),
  onlyIf: hasMisnames,
  agent(agent, report) {
    eachListWith(agent, 'retired', (field, entries) => {
      const missed = new Set(entries.filter((entry) => isMissed(agent, field, entry)));
      for (const entry of missed) {
        const { meant } = entry;
        reportDead(agent, report, {
          field,
          entries: [entry],
          meant,
          problem: `Claude Code no longer has ${quoted(entry.tool)}.`,
          advice: `Write ${named(meant)}, which does its job now.`,
          fixes: () => [listFix(`Change to ${named(meant)}`, agent, field, [entry], () => meant)],
        });
      }
      const clutter = entries.filter((entry) => !missed.has(entry));
      if (clutter.length === 0) return;
      reportDead(agent, report, {
        field,
        entries: clutter,
        severity: 'hint',
        problem: `Claude Code no longer has ${named(textsOf(clutter), 'or')}.`,
        advice: `You can remove ${itOrThem(clutter)}.`,
        fixes: () =>
          removalFixes(agent, field, clutter).map((fix) => ({ ...fix, isSafe: !refusalOf(agent) })),
      });
    });
  },
};
