import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { entryOf } from '../../claude/syntax/tree';
import { toolListsOf } from '../../claude/tools/lists';
import { canonicalMcpName } from '../../claude/tools/mcp';
import { toolsOf } from '../../claude/tools/resolve';

export interface AddedTools {
  /** After the list, or for a block list after its key. */
  readonly at: number;
  readonly field: 'memory' | 'mcpServers';
  readonly names: readonly string[];
}

/** The tools that other fields add to a `tools` list. */
export function addedToolsOf(agent: Agent): AddedTools[] {
  const { allowed, inherits } = toolListsOf(agent);
  const entry = entryOf(agent.fields, 'tools');
  if (!entry || inherits) return [];
  const { keySpan, value } = entry;
  const isBlockList = value.kind === 'list' && !value.isFlow;
  const at = isBlockList ? agent.source.text.indexOf(':', keySpan.end) + 1 : value.end;
  const listed = new Set(allowed.map(({ tool }) => canonicalMcpName(tool)));
  const { tools } = toolsOf(agent, judgedMode(agent));
  return (['memory', 'mcpServers'] as const).flatMap((field) => {
    const names = tools
      .filter(
        ({ name, status, step }) => status === 'granted' && step === field && !listed.has(name),
      )
      .map(({ name }) => name);
    return names.length > 0 ? { at, field, names } : [];
  });
}
