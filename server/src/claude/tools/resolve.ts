import { type Agent, placeIn } from '../agents/agent';
import type { RunMode } from '../agents/run-mode';
import { derivedByKey } from '../derived';
import { MEMORY_TOOLS, RETIRED_TOOLS, TOOLS } from '../facts/tools';
import { decideBuiltIn } from './built-in';
import { disallowedBy, removed, type ToolDecision, type Verdict } from './decision';
import { entryFor, toolListsOf } from './lists';
import { canonicalMcpName, decideMcp, mcpNamesOf } from './mcp';

export interface Resolution {
  /** False if Claude Code refuses to start the agent. */
  readonly launches: boolean;
  readonly tools: readonly ToolDecision[];
}

function decideUnknown(agent: Agent, name: string): Verdict {
  const { allowed, removals } = toolListsOf(agent);
  const removal = entryFor(removals, name);
  if (removal) return disallowedBy(agent, removal);
  const listing = entryFor(allowed, name);
  const reason = RETIRED_TOOLS.has(name)
    ? 'Claude Code no longer has this tool.'
    : 'Claude Code has no tool of this name.';
  return removed('pool', reason, placeIn(agent, listing));
}

const decisionOn = (name: string, { status, step, reason, place }: Verdict): ToolDecision => ({
  name,
  status,
  step,
  reason,
  place,
});

/** Whether the agent gets one tool, named as in a `ToolRule`, and why. */
export function decideTool(agent: Agent, mode: RunMode, name: string): ToolDecision {
  const facts = TOOLS.get(name);
  if (facts) return decisionOn(name, decideBuiltIn(agent, mode, facts));
  const mcpName = canonicalMcpName(name);
  if (mcpName) return decisionOn(mcpName, decideMcp(agent, mode, mcpName));
  return decisionOn(name, decideUnknown(agent, name));
}

export function gets(agent: Agent, mode: RunMode, name: string): boolean {
  return decideTool(agent, mode, name).status === 'granted';
}

/** A subagent is refused when it ends with no tools, unless its own `disallowedTools` did that. */
export function launches(agent: Agent, mode: RunMode): boolean {
  const { allowed, inherits } = toolListsOf(agent);
  if (mode === 'main' || inherits) return true;
  const isGranted = (name: string): boolean => gets(agent, mode, name);
  return (
    allowed.some(({ tool }) => isGranted(tool)) ||
    [...MEMORY_TOOLS, ...mcpNamesOf(agent)].some(isGranted) ||
    allowed.every(({ tool }) => decideTool(agent, mode, tool).step === 'disallowedTools')
  );
}

const resolve = derivedByKey((agent: Agent, key): Resolution => {
  const mode = key as RunMode;
  const unknown = toolListsOf(agent)
    .allowed.map(({ tool }) => tool)
    .filter((name) => name !== '*' && !canonicalMcpName(name));
  const names = new Set([...TOOLS.keys(), ...mcpNamesOf(agent), ...unknown]);
  const tools = [...names].map((name) => decideTool(agent, mode, name));
  return { launches: launches(agent, mode), tools };
});

/** All tools in one run mode. To ask about a few, `decideTool` is quicker. */
export const toolsOf: (agent: Agent, mode: RunMode) => Resolution = resolve;

export function grantedTools(agent: Agent, mode: RunMode): string[] {
  return toolsOf(agent, mode)
    .tools.filter(({ status }) => status === 'granted')
    .map(({ name }) => name);
}
