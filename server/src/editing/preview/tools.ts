// An agent's tools, and the way from the pool to them.
import type { Agent } from '../../claude/agents/agent';
import { RUN_MODE_PHRASES, RUN_MODES, type RunMode } from '../../claude/agents/run-mode';
import { TOOLS } from '../../claude/facts/tools';
import {
  notListed,
  TOOL_STEPS,
  type ToolDecision,
  type ToolStatus,
  type ToolStep,
} from '../../claude/tools/decision';
import { toolListsOf } from '../../claude/tools/lists';
import { canonicalMcpName } from '../../claude/tools/mcp';
import { grantedTools, toolsOf } from '../../claude/tools/resolve';
import { listed, quoted } from '../../claude/wording';
import { type Note, noteAt, type Source, sourceOf } from './note';

export interface Tool {
  readonly name: string;
  readonly summary?: string;
  readonly source?: Source;
}

/** Tools that share a status and a reason. */
export interface ToolGroup {
  readonly status: ToolStatus;
  readonly reason: Note;
  readonly tools: readonly Tool[];
}

export interface Stage {
  readonly step: ToolStep;
  readonly label: string;
  /** What the stage does to this agent: "removes 3", "no effect". */
  readonly effect: string;
  readonly groups: readonly ToolGroup[];
}

export interface ToolsView {
  readonly count: number;
  readonly granted: readonly ToolGroup[];
  /** Named in `tools`, and not granted all the same. */
  readonly withheld: readonly ToolGroup[];
  readonly stages: readonly Stage[];
  /** A sentence for each other run mode in which the tools differ. */
  readonly differences: readonly string[];
}

const STAGES: Record<ToolStep, { label: string; verb: string }> = {
  pool: { label: 'Pool', verb: 'lacks' },
  disallowedTools: { label: '`disallowedTools`', verb: 'removes' },
  tools: { label: '`tools`', verb: 'leaves out' },
  subagent: { label: 'Filter for all subagents', verb: 'removes' },
  background: { label: 'Background filter', verb: 'removes' },
  settings: { label: 'Settings', verb: 'removes' },
  memory: { label: '`memory`', verb: 'adds' },
  mcpServers: { label: '`mcpServers`', verb: 'adds' },
};

function inGroups({ session }: Agent, decisions: readonly ToolDecision[]): ToolGroup[] {
  const groups = new Map<string, ToolGroup & { tools: Tool[] }>();
  for (const { name, status, reason, place } of decisions) {
    const group = groups.get(reason) ?? {
      status,
      reason: noteAt(session, reason, place),
      tools: [],
    };
    group.tools.push({ name, summary: TOOLS.get(name)?.summary, source: sourceOf(session, place) });
    groups.set(reason, group);
  }
  return [...groups.values()];
}

function stagesOf(agent: Agent, decisions: readonly ToolDecision[]): Stage[] {
  // What `memory` adds, `tools` has left out before.
  const regained = decisions.filter(({ step }) => step === 'memory');
  const moves = [...regained.map(({ name }) => ({ name, ...notListed(agent) })), ...decisions];
  const pool = decisions.filter(({ step }) => step !== 'mcpServers');
  return TOOL_STEPS.map((step) => {
    const { label, verb } = STAGES[step];
    const moved = moves.filter(
      (each) => each.step === step && (each.status === 'granted') === (verb === 'adds'),
    );
    const effects = [
      ...(step === 'pool' ? [`${pool.length} considered`] : []),
      ...(moved.length > 0 ? [`${verb} ${moved.length}`] : []),
    ];
    return {
      step,
      label,
      effect: effects.join(', ') || 'no effect',
      groups: inGroups(agent, moved),
    };
  });
}

function differenceOf(agent: Agent, mode: RunMode, other: RunMode): string[] {
  const [here, there] = [grantedTools(agent, mode), grantedTools(agent, other)];
  const clause = (verb: string, from: string[], less: string[]): string[] => {
    const names = from.filter((name) => !less.includes(name));
    return names.length > 0 ? [`${verb} ${listed(names.map(quoted))}`] : [];
  };
  const clauses = [...clause('also gets', there, here), ...clause('lacks', here, there)];
  const phrase = RUN_MODE_PHRASES[other].replace(/^./, (first) => first.toUpperCase());
  return clauses.length > 0 ? [`${phrase} it ${clauses.join(', and ')}.`] : [];
}

export function toolsView(agent: Agent, mode: RunMode): ToolsView {
  const { tools } = toolsOf(agent, mode);
  const asked = new Set(
    toolListsOf(agent).allowed.map(({ tool }) => canonicalMcpName(tool) ?? tool),
  );
  const granted = tools.filter(({ status }) => status === 'granted');
  const withheld = tools.filter(({ status, name }) => status !== 'granted' && asked.has(name));
  return {
    count: granted.length,
    granted: inGroups(agent, granted),
    withheld: inGroups(agent, withheld),
    stages: stagesOf(agent, tools),
    differences: RUN_MODES.flatMap((other) => differenceOf(agent, mode, other)),
  };
}
