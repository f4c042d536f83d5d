import type { Agent } from '../../claude/agents/agent';
import { afterEdits } from '../../claude/agents/edited';
import { judgedMode, RUN_MODE_PHRASES } from '../../claude/agents/run-mode';
import { editOf, type Offer, type TextEdit } from '../../claude/changes';
import { derived } from '../../claude/derived';
import { SEARCH_TOOLS } from '../../claude/facts/tools';
import { setList } from '../../claude/syntax/list-edits';
import { entryOf } from '../../claude/syntax/tree';
import { removeEntry } from '../../claude/syntax/yaml-edits';
import { toolListsOf } from '../../claude/tools/lists';
import { ALL_SERVERS, MCP_PREFIX } from '../../claude/tools/mcp';
import { gets, grantedTools, toolsOf } from '../../claude/tools/resolve';
import { keepsOtherFields } from '../same-fields';

/** The `tools` list that gives an agent what it inherits in the mode that it is written for. */
export function inheritedList(agent: Agent): string[] {
  const mode = judgedMode(agent);
  // Without Bash, listing the search tools would grant them where the agent has none today.
  const onWindows = ['PowerShell', ...(gets(agent, mode, 'Bash') ? SEARCH_TOOLS : [])];
  return toolsOf(agent, mode)
    .tools.filter(
      ({ name, status }) =>
        status === 'granted' || (status === 'conditional' && onWindows.includes(name)),
    )
    .map(({ name }) => name);
}

/** The edits that leave these two lists. `disallowedTools` goes once it is empty. */
export function setToolLists(
  { source, fields }: Agent,
  tools: readonly string[],
  disallowed: readonly string[],
): TextEdit[] {
  const edits = setList(source, 'tools', tools);
  const entry = entryOf(fields, 'disallowedTools');
  if (!entry) return edits;
  return disallowed.length > 0
    ? [...edits, ...setList(source, 'disallowedTools', disallowed)]
    : [...edits, removeEntry(source, entry)];
}

/** An entry of `disallowedTools` stays if `memory` or a server would bring its tool back. */
function removalsStillNeeded(agent: Agent, tools: readonly string[]): string[] {
  const mode = judgedMode(agent);
  const listing = afterEdits(agent, setToolLists(agent, tools, []));
  const hasServer = grantedTools(listing, mode).some((name) => name.startsWith(MCP_PREFIX));
  return toolListsOf(agent)
    .removals.filter(({ tool }) => (tool === ALL_SERVERS ? hasServer : gets(listing, mode, tool)))
    .map(({ text }) => text);
}

/** Turns an inherited set into a list, if one gives exactly the same tools. */
export const explicitTools = derived((agent: Agent): readonly Offer[] => {
  if (!toolListsOf(agent).inherits) return [];
  const mode = judgedMode(agent);
  const tools = inheritedList(agent);
  const edits = setToolLists(agent, tools, removalsStillNeeded(agent, tools));
  const isEqual =
    keepsOtherFields(agent, edits, ['tools', 'disallowedTools']) &&
    grantedTools(afterEdits(agent, edits), mode).join() === grantedTools(agent, mode).join();
  const title = `List the tools that it inherits ${RUN_MODE_PHRASES[mode]}`;
  return isEqual ? [{ title, changes: [editOf(agent.source, ...edits)] }] : [];
});
