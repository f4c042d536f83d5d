import type { Agent } from '../../claude/agents/agent';
import { TOOLS } from '../../claude/facts/tools';
import type { ToolStep } from '../../claude/tools/decision';
import { type Group, groupsOf, itOrThem, named } from '../groups';
import { exampleAgent, type Report, type Rule } from '../rule';
import { reportDead } from './dead-entries';
import { removalFixes } from './list-fixes';
import { type Listing, listingsOf } from './listings';
import { refusalOf } from './refusal';

const REMEDIES: Partial<Record<ToolStep, string>> = {
  subagent: 'or run this as the main agent',
  background: 'unless a caller waits for this agent',
  settings: 'or change the setting',
};

const isTakenAway = ({ decision: { status, step } }: Listing): boolean =>
  status === 'removed' && step in REMEDIES;

/** Grep beside Bash, or PowerShell, is right on some machine. It matters only if nothing is left. */
const isLacking = ({ entry, decision }: Listing): boolean =>
  decision.status === 'conditional' && TOOLS.has(entry.tool);

/** The word for the tool in a reason such as "No subagent gets it." */
const THE_TOOL = /(?<=gets? )it\b/;

function reportLosses(agent: Agent, report: Report, losses: Group<Listing>): void {
  const entries = losses.map(({ entry }) => entry);
  const { step, reason, place } = losses[0].decision;
  const tools = entries.map(({ tool }) => tool);
  const remedy = REMEDIES[step];
  const them = itOrThem(entries);
  reportDead(agent, report, {
    field: 'tools',
    entries,
    // An ordinary installation has no such tool to lose.
    severity: tools.every((tool) => TOOLS.get(tool)?.needs) ? 'information' : 'warning',
    problem: `The agent does not get ${named(tools, 'or')}. ${reason.replace(THE_TOOL, them)}`,
    advice: remedy ? `Remove ${them}, ${remedy}.` : 'Add a tool that every installation has.',
    related: step === 'settings' && place ? [{ place, message: 'Taken away here' }] : undefined,
    fixes: () => (remedy ? removalFixes(agent, 'tools', entries) : []),
  });
}

export const unavailableTool: Rule = {
  code: 'unavailable-tool',
  severity: 'error',
  summary: 'The agent lists a tool that Claude Code takes away from it.',
  explanation: `No subagent gets tools such as \`AskUserQuestion\` and \`Workflow\`. One in the background, which is the usual case, also loses tools such as \`CronCreate\`. A deny rule, a server that is switched off or the depth limit takes away more. Claude Code reports none of this, but refuses to launch an agent that has no tool left.

An agent is judged as the main agent if the \`agent\` setting names it, or if it has \`initialPrompt\` or \`Agent(…)\`.

The fix removes the entry. It is unsafe because the agent may get the tool in another run mode, or under other settings.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read, AskUserQuestion'),
    right: exampleAgent('tools: Read'),
  }),
  agent(agent, report) {
    const all = listingsOf(agent);
    const isRefused =
      all.every(({ decision }) => decision.status !== 'granted') && refusalOf(agent);
    const losses = all.filter((each) => isTakenAway(each) || (isRefused && isLacking(each)));
    for (const group of groupsOf(losses, ({ decision }) => decision.reason))
      reportLosses(agent, report, group);
  },
};
