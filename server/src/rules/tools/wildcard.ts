import type { Agent } from '../../claude/agents/agent';
import { TOOLS } from '../../claude/facts/tools';
import { serverId, wholeServer } from '../../claude/mcp/servers';
import { toolListsOf } from '../../claude/tools/lists';
import { quoted } from '../../claude/wording';
import { named } from '../groups';
import { exampleAgent, type Report, type Rule } from '../rule';
import { reportDead } from './dead-entries';
import { exceptionsOf } from './exceptions';
import { listFix, removalFixes } from './list-fixes';
import { serverNames } from './mcp-names';
import { eachListWith } from './misnames';

/** The tools and whole servers that a pattern would stand for. */
function expansionOf(agent: Agent, pattern: string): string[] {
  const [start = '', ...rest] = pattern.split('*');
  const end = rest.at(-1) ?? '';
  if (rest.length > 1 || start + end === '') return [];
  const servers = serverNames(agent).map((name) => wholeServer(serverId(name)));
  return [...TOOLS.keys(), ...servers].filter(
    (name) => name.startsWith(start) && name.endsWith(end),
  );
}

function checkStars(agent: Agent, report: Report): void {
  const { allowed, disallowed } = toolListsOf(agent);
  const granting = allowed.find(({ text }) => text === '*');
  const others = allowed.filter(({ text }) => text !== '*');
  if (granting && others.length > 0 && exceptionsOf(agent).length === 0) {
    report(
      granting,
      '`*` gives the agent every tool, and the other entries count for nothing. Remove them, or it.',
      {
        severity: 'warning',
        fixes: () =>
          [others, [granting]].flatMap((entries) => removalFixes(agent, 'tools', entries)),
      },
    );
  }
  const voiding = disallowed.find(({ text }) => text === '*');
  if (!voiding) return;
  const isAlone = disallowed.length === 1;
  const advice = isAlone ? 'For an agent with no tools, write `tools: []`.' : 'Remove the `*`.';
  report(voiding, `With a \`*\` in it, \`disallowedTools\` removes nothing at all. ${advice}`, {
    fixes: () => (isAlone ? [] : removalFixes(agent, 'disallowedTools', [voiding])),
  });
}

export const toolWildcard: Rule = {
  code: 'tool-wildcard',
  severity: 'error',
  summary: 'A `*` in a tool list does not do what it seems to.',
  explanation: `An agent's lists take no patterns, although \`permissions.deny\` does. \`Web*\` and \`mcp__db__get*\` match nothing. A lone \`*\` voids its list: \`tools\` then grants everything, and \`disallowedTools\` removes nothing. Only \`mcp__SERVER__*\` works in both lists, and \`mcp__*\` in \`disallowedTools\`.

The fix writes out the tools that match, or removes the lone \`*\` or what it voids. It is unsafe because it can change the agent's tools.`,
  examples: () => ({
    wrong: exampleAgent('disallowedTools: Web*'),
    right: exampleAgent('disallowedTools: WebFetch, WebSearch'),
  }),
  agent(agent, report) {
    checkStars(agent, report);
    eachListWith(agent, 'wildcard', (field, entries) => {
      for (const entry of entries) {
        if (field === 'disallowedTools' && entry.tool === 'mcp__*') continue;
        const meant = expansionOf(agent, entry.tool);
        reportDead(agent, report, {
          field,
          entries: [entry],
          meant,
          severity: field === 'tools' || meant.length > 0 ? 'warning' : 'error',
          problem: `\`${field}\` takes no patterns, so ${quoted(entry.tool)} matches nothing.`,
          advice:
            meant.length > 0
              ? `Write ${named(meant)}.`
              : 'Name each tool, or a whole server as `mcp__SERVER`.',
          fixes: () =>
            meant.length > 0
              ? [listFix('Write out the tools', agent, field, [entry], () => meant)]
              : [],
        });
      }
    });
  },
};
