import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { derived } from '../../claude/derived';
import { TOOLS } from '../../claude/facts/tools';
import { ownServers } from '../../claude/mcp/own-servers';
import { toolListsOf } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import { decideTool, launches } from '../../claude/tools/resolve';
import { configOf } from '../../claude/workspace/config';
import type { Severity } from '../rule';
import {
  isOfStrangeServer,
  isVouchedFor,
  meantMcpName,
  meantServer,
  serverNames,
} from './mcp-names';

/** Whether an entry gives a tool on other machines, although it gives none here. */
type Elsewhere = 'surely' | 'maybe' | 'never';

function toolElsewhere(agent: Agent, tool: string): Elsewhere {
  if (configOf(agent.session.workspace).known.tools.includes(tool)) return 'surely';
  if (decideTool(agent, judgedMode(agent), tool).status !== 'conditional') return 'never';
  if (TOOLS.has(tool) || isOfStrangeServer(agent, tool)) return 'maybe';
  const server = parseMcpName(tool)?.server ?? '';
  return isVouchedFor(agent, server) && !meantMcpName(agent, tool) ? 'surely' : 'never';
}

function serverElsewhere(agent: Agent, name: string): Elsewhere {
  if (isVouchedFor(agent, name)) return 'surely';
  return meantServer(name, serverNames(agent)) ? 'never' : 'maybe';
}

/** How grave it is that the agent does not launch, or undefined if it is taken to. */
export const refusalOf = derived((agent: Agent): Severity | undefined => {
  if (launches(agent, judgedMode(agent))) return undefined;
  const chances = [
    ...toolListsOf(agent).allowed.map(({ tool }) => toolElsewhere(agent, tool)),
    ...ownServers(agent)
      .filter(({ inline, configured }) => !agent.plugin && !inline && !configured)
      .map(({ text }) => serverElsewhere(agent, text)),
  ];
  if (chances.includes('surely')) return undefined;
  return chances.includes('maybe') ? 'warning' : 'error';
});
