import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import type { ToolDecision } from '../../claude/tools/decision';
import { type ToolEntry, toolListsOf } from '../../claude/tools/lists';
import { decideTool } from '../../claude/tools/resolve';

export const TOOL_FIELDS = ['tools', 'disallowedTools'] as const;
export type ToolField = (typeof TOOL_FIELDS)[number];

/** The entries of a list that count: none, where a `*` voids it. */
export function entriesInForce(agent: Agent, field: ToolField): readonly ToolEntry[] {
  const { allowed, inherits, removals } = toolListsOf(agent);
  if (field === 'disallowedTools') return removals;
  return inherits ? [] : allowed;
}

/** An entry of `tools`, and what becomes of it in the mode that the agent is written for. */
export interface Listing {
  readonly entry: ToolEntry;
  readonly decision: ToolDecision;
}

export function listingsOf(agent: Agent): Listing[] {
  const mode = judgedMode(agent);
  return entriesInForce(agent, 'tools').map((entry) => ({
    entry,
    decision: decideTool(agent, mode, entry.tool),
  }));
}
