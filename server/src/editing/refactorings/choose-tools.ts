import { type Agent, isEditable } from '../../claude/agents/agent';
import { LOAD_FAULTS } from '../../claude/agents/load-fault';
import { judgedMode } from '../../claude/agents/run-mode';
import { type Change, editOf } from '../../claude/changes';
import { TOOLS } from '../../claude/facts/tools';
import { toolListsOf } from '../../claude/tools/lists';
import { canonicalMcpName, mcpNamesOf, parseMcpName } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';
import { parseToolRule } from '../../claude/tools/tool-rule';
import type { Refused } from '../creation/drafts';
import { inheritedList, setToolLists } from './explicit-tools';
import { hasReadableFields, keepsOtherFields } from '../same-fields';

const GROUPS = ['Everyday tools', 'MCP servers', 'Other tools'] as const;

export interface ToolChoice {
  /** As it stands in `tools`, or would. */
  readonly entry: string;
  readonly group: (typeof GROUPS)[number];
  readonly summary: string;
  /** Why the agent gets it even if it is not picked, or does not if it is. */
  readonly caveat: string | undefined;
  readonly isPicked: boolean;
}

function toolOf(entry: string): string {
  const { tool } = parseToolRule(entry);
  return canonicalMcpName(tool) ?? tool;
}

function choiceOf(agent: Agent, entry: string, isPicked: boolean): ToolChoice {
  const tool = toolOf(entry);
  const [facts, mcpName] = [TOOLS.get(tool), parseMcpName(tool)];
  const { status, step, reason } = decideTool(agent, judgedMode(agent), tool);
  // Picking it takes out its own entry in `disallowedTools`, but no wider one such as `mcp__*`.
  const isRemovedByName = toolListsOf(agent).removals.some(({ text }) => toolOf(text) === tool);
  const isUpToLists =
    step === 'tools' || isRemovedByName || (step === 'pool' && status === 'granted');
  const lacking = facts?.needs && `Needs ${facts.needs}.`;
  return {
    entry,
    group: mcpName ? 'MCP servers' : facts?.capability ? 'Everyday tools' : 'Other tools',
    summary: facts?.summary ?? (mcpName && !mcpName.tool ? 'All tools of this server.' : ''),
    caveat: isUpToLists ? lacking : reason,
    isPicked,
  };
}

/** Why the agent's tools cannot be chosen. */
export function choiceRefusal(agent: Agent): string | undefined {
  if (!isEditable(agent)) return 'This agent is not yours to change. Copy it to the project first.';
  if (agent.fault) return `Mend this agent first: ${LOAD_FAULTS[agent.fault]}.`;
  return hasReadableFields(agent) ? undefined : 'Give this agent valid frontmatter first.';
}

/** The agent's own entries as they are written, and every other tool that it could get. */
export function toolChoicesOf(agent: Agent): ToolChoice[] {
  const { allowed, inherits, removals } = toolListsOf(agent);
  const removed = removals.map(({ text }) => toolOf(text));
  const own = inherits ? inheritedList(agent) : allowed.map(({ text }) => text);
  const isMain = judgedMode(agent) === 'main';
  const builtIn = [...TOOLS.values()].filter(({ reach }) => isMain || reach !== 'main');
  const tools = [...builtIn.map(({ name }) => name), ...mcpNamesOf(agent), ...own.map(toolOf)];
  return [...new Set(tools)]
    .flatMap((tool) => {
      const entries = [...new Set(own)].filter((entry) => toolOf(entry) === tool);
      if (entries.length === 0) return choiceOf(agent, tool, false);
      return entries.map((entry) => choiceOf(agent, entry, !removed.includes(tool)));
    })
    .sort((one, other) => GROUPS.indexOf(one.group) - GROUPS.indexOf(other.group));
}

/** Makes `tools` hold these entries, and takes them out of `disallowedTools`. */
export function chooseTools(agent: Agent, entries: readonly string[]): Change | Refused {
  const picked = entries.map(toolOf);
  const disallowed = toolListsOf(agent)
    .disallowed.map(({ text }) => text)
    .filter((entry) => !picked.includes(toolOf(entry)));
  const edits = setToolLists(agent, entries, disallowed);
  return keepsOtherFields(agent, edits, ['tools', 'disallowedTools'])
    ? editOf(agent.source, ...edits)
    : {
        refusal:
          'Other fields would change too, as they do through a YAML anchor. Edit the list by hand.',
      };
}
