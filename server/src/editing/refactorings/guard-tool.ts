import { stringify } from 'yaml';
import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { editOf, insert, type Offer, type TextEdit } from '../../claude/changes';
import { lineAround, wholeLines } from '../../claude/syntax/lines';
import {
  covers,
  type Entry,
  entryOf,
  type ListNode,
  type MapNode,
  type Span,
} from '../../claude/syntax/tree';
import { appendFields, asLines, columnOf } from '../../claude/syntax/yaml-edits';
import { yamlBlock } from '../../claude/syntax/yaml-text';
import { toolListsOf } from '../../claude/tools/lists';
import { MCP_PREFIX, parseMcpName } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';
import { type Guard, newGuard } from './guard';
import { startingPolicy } from './guard-policies';
import { keepsOtherFields } from '../same-fields';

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

/** Adds the items or entries of `content` to a list or map that is written in brackets. */
function appendInBrackets(value: ListNode | MapNode, content: object): TextEdit {
  const yaml = stringify(content, { collectionStyle: 'flow', lineWidth: 0 }).trim().slice(1, -1);
  const last = value.kind === 'list' ? value.items.at(-1) : value.entries.at(-1)?.value;
  return last ? insert(last.end, `, ${yaml.trim()}`) : insert(value.start + 1, yaml);
}

/** Adds YAML at the end of an entry's value, in its style and as deep as what is there already. */
function appendUnder({ source }: Agent, { keySpan, value }: Entry, content: object): TextEdit {
  const { text } = source;
  const isEmpty = value.kind === 'scalar';
  if (!isEmpty && value.isFlow) return appendInBrackets(value, content);
  const indent = isEmpty
    ? columnOf(text, keySpan.start) + INDENT
    : text.slice(lineAround(text, value.start).start).search(/\S/);
  const { end } = wholeLines(text, isEmpty ? keySpan : value);
  return insert(end, asLines(source, yamlBlock(content), indent));
}

function addGroup(agent: Agent, { group, caveat }: Guard): TextEdit[] {
  const { source, fields } = agent;
  const comment = caveat && !source.text.includes(caveat) ? `# ${caveat}\n` : '';
  const hooks = entryOf(fields, 'hooks');
  if (!hooks)
    return [appendFields(source, comment + yamlBlock({ hooks: { PreToolUse: [group] } }))];
  const event = entryOf(hooks.value, 'PreToolUse');
  const edit = event
    ? appendUnder(agent, event, [group])
    : appendUnder(agent, hooks, { PreToolUse: [group] });
  const { start } = lineAround(source.text, hooks.keySpan.start);
  return comment ? [insert(start, asLines(source, comment)), edit] : [edit];
}

/** On an entry of `tools`. Claude Code ignores the hooks of a plugin's agent. */
export function guardTool(agent: Agent, span: Span): Offer[] {
  const tool = toolListsOf(agent).allowed.find((entry) => covers(entry, span.start))?.tool;
  if (!tool || agent.plugin || !mayGet(agent, tool)) return [];
  const name = `${agent.name}-${tool.replace('__*', '').toLowerCase()}-guard`;
  const matcher = matcherFor(agent, tool);
  const guard = newGuard(agent.origin, name, matcher, startingPolicy(tool, agent.scope));
  const edits = addGroup(agent, guard);
  // Hooks behind an alias cannot take more.
  if (!keepsOtherFields(agent, edits, ['hooks'])) return [];
  const changes = [guard.script, editOf(agent.source, ...edits)];
  return [{ title: `Guard ${tool} with a hook`, changes }];
}
