import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { editOf, insert, type Offer, type TextEdit } from '../../claude/changes';
import { lineAround, wholeLines } from '../../claude/syntax/lines';
import { covers, type Entry, entryOf, type Span } from '../../claude/syntax/tree';
import { appendFields, asLines, columnOf } from '../../claude/syntax/yaml-edits';
import { yamlBlock } from '../../claude/syntax/yaml-text';
import { toolListsOf } from '../../claude/tools/lists';
import { MCP_PREFIX, parseMcpName } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';
import { newGuard } from './guard';
import { startingPolicy } from './guard-policies';
import { keepsOtherFields } from './same-fields';

const INDENT = 2;

const mayGet = (agent: Agent, tool: string): boolean =>
  decideTool(agent, judgedMode(agent), tool).status !== 'removed';

/** A guard on one shell is worth nothing while the agent has the other. */
function matcherFor(agent: Agent, tool: string): string {
  const shells = ['Bash', 'PowerShell'];
  if (shells.includes(tool)) return shells.filter((shell) => mayGet(agent, shell)).join('|');
  const mcpName = parseMcpName(tool);
  return mcpName && !mcpName.tool ? `${MCP_PREFIX}${mcpName.server}__.*` : tool;
}

/** Adds YAML at the end of an entry's value, as deep as what is there already. */
function appendUnder({ source }: Agent, { keySpan, value }: Entry, content: unknown): TextEdit {
  const { text } = source;
  const isEmpty = value.kind === 'scalar';
  const indent = isEmpty
    ? columnOf(text, keySpan.start) + INDENT
    : text.slice(lineAround(text, value.start).start).search(/\S/);
  const { end } = wholeLines(text, isEmpty ? keySpan : value);
  return insert(end, asLines(source, yamlBlock(content), indent));
}

function addGroup(agent: Agent, group: object): TextEdit {
  const hooks = entryOf(agent.fields, 'hooks');
  if (!hooks) return appendFields(agent.source, yamlBlock({ hooks: { PreToolUse: [group] } }));
  const event = entryOf(hooks.value, 'PreToolUse');
  return event
    ? appendUnder(agent, event, [group])
    : appendUnder(agent, hooks, { PreToolUse: [group] });
}

/** On an entry of `tools`. Claude Code ignores the hooks of a plugin's agent. */
export function guardTool(agent: Agent, span: Span): Offer[] {
  const tool = toolListsOf(agent).allowed.find((entry) => covers(entry, span.start))?.tool;
  if (!tool || agent.plugin || !mayGet(agent, tool)) return [];
  const name = `${agent.name}-${tool.replace('__*', '').toLowerCase()}-guard`;
  const matcher = matcherFor(agent, tool);
  const { script, group } = newGuard(agent.origin, name, matcher, startingPolicy(tool));
  const edit = addGroup(agent, group);
  // Hooks in flow style, or behind an alias, cannot take more lines.
  if (!keepsOtherFields(agent, [edit], ['hooks'])) return [];
  return [{ title: `Guard ${tool} with a hook`, changes: [script, editOf(agent.source, edit)] }];
}
