import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { RETIRED_TOOLS, TOOLS } from '../../claude/facts/tools';
import type { Span } from '../../claude/syntax/tree';
import { type ToolEntry, toolListsOf } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';

/** An entry of a tool list that does nothing on any platform. */
export interface IdleTool extends Span {
  readonly isRetired: boolean;
  readonly reason: string;
}

const isRetired = ({ tool }: ToolEntry): boolean => RETIRED_TOOLS.has(tool);

export function idleToolsOf(agent: Agent): IdleTool[] {
  const { allowed, disallowed } = toolListsOf(agent);
  // A name that we do not know may be newer than we are.
  const known = allowed.filter(({ tool }) => TOOLS.has(tool) || parseMcpName(tool));
  return [...known, ...[...allowed, ...disallowed].filter(isRetired)].flatMap((entry) => {
    const { status, reason } = decideTool(agent, judgedMode(agent), entry.tool);
    const { start, end } = entry;
    return status === 'removed' ? { start, end, isRetired: isRetired(entry), reason } : [];
  });
}
