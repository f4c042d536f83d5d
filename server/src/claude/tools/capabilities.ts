import type { Agent } from '../agents/agent';
import type { RunMode } from '../agents/run-mode';
import { type Capability, TOOLS } from '../facts/tools';
import { entryFor, toolListsOf } from './lists';
import { MCP_PREFIX, mcpNamesOf } from './mcp';
import { decideTool } from './resolve';

/** For each kind of power, the tools that give it. What an MCP tool does, we cannot know. */
export type Capabilities = Record<Capability | 'mcp', string[]>;

export function capabilitiesOf(agent: Agent, mode: RunMode): Capabilities {
  const found: Capabilities = { read: [], write: [], run: [], network: [], delegate: [], mcp: [] };
  // A listed tool that another machine supplies is a power all the same.
  const mayGet = (name: string): boolean => {
    const { status } = decideTool(agent, mode, name);
    const isNamed = name.startsWith(MCP_PREFIX) || entryFor(toolListsOf(agent).allowed, name);
    return isNamed ? status !== 'removed' : status === 'granted';
  };
  for (const { name, capability } of TOOLS.values()) {
    if (capability && mayGet(name)) found[capability].push(name);
  }
  found.mcp = mcpNamesOf(agent).filter(mayGet);
  return found;
}

/** A shell, another agent or an MCP server can write too, so each of them rules this out. */
export function isReadOnly({ write, run, delegate, mcp }: Capabilities): boolean {
  return [write, run, delegate, mcp].every((tools) => tools.length === 0);
}
