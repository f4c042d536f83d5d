// All agents against their powers: the data of "Compare Agents", `list` and `list --matrix`.
import type { Agent } from '../../claude/agents/agent';
import { agentsOf } from '../../claude/agents/collection';
import { judgedMode, type RunMode } from '../../claude/agents/run-mode';
import { derived } from '../../claude/derived';
import { CLAUDE_CODE_VERSION } from '../../claude/facts/version';
import { modelOf } from '../../claude/model';
import { permissionModeOf } from '../../claude/permission-mode';
import type { Workspace } from '../../claude/session';
import { shownPath } from '../../claude/shown-path';
import { startContextOf, startTokens } from '../../claude/start-context/start-context';
import { launches } from '../../claude/tools/resolve';
import { documentsOf } from '../../claude/workspace/inventory';
import { startSession } from '../../claude/workspace/sessions';
import { type Powers, powersOf } from './powers';
import { type Standing, standingOf } from './standing';
import { folderOption, type Option } from './viewpoint';

/** What an agent can do. Many agents have the same. */
export interface Profile extends Pick<Powers, 'powers' | 'mcpServers'> {
  readonly model: string;
  readonly permissionMode: string;
}

export interface ComparisonRow extends Pick<
  Standing,
  'name' | 'scope' | 'file' | 'path' | 'color'
> {
  /** Its scope, or the package that it belongs to. */
  readonly home: string;
  /** A word or two on what sets it apart, such as "shadowed" or "main agent". */
  readonly remark?: string;
  /** Why it is not on offer. */
  readonly obstacle?: string;
  /** An index into `profiles`. Null for an agent that is not on offer. */
  readonly profile: number | null;
  readonly tokens: number;
}

export interface Table {
  readonly rows: readonly ComparisonRow[];
  /** Each once: in the rows of a large project, they would take most of the time to send. */
  readonly profiles: readonly Profile[];
}

export interface Comparison extends Table {
  readonly startFolder: Option<string>;
  readonly claudeCodeVersion: string;
  readonly legend: string;
}

interface Summary {
  readonly row: Omit<ComparisonRow, 'profile'>;
  /** As JSON, by which equal ones are found. */
  readonly profile?: string;
}

const LEGEND =
  '"via shell" and "via agents": it has no tool for this, but can do it through a command or another agent. "maybe (MCP)": that depends on its MCP tools. Context estimates the tokens of the files that it starts with.';

function profileOf(agent: Agent, mode: RunMode): Profile {
  const { powers, mcpServers } = powersOf(agent, mode);
  const permissionMode = permissionModeOf(agent, mode).value;
  return { powers, mcpServers, model: modelOf(agent, mode).label, permissionMode };
}

function homeOf({ session, scope }: Agent): string {
  const { cwd, workspace } = session;
  return cwd === workspace.root ? scope : shownPath({ session }, cwd);
}

function remarkOn(agent: Agent, mode: RunMode): string | undefined {
  if (!launches(agent, mode)) return 'does not start';
  return mode === 'main' ? 'main agent' : undefined;
}

const summaryOf = derived((agent: Agent): Summary => {
  const { name, scope, file, path, color, obstacle } = standingOf(agent);
  const row = { name, scope, file, path, color, home: homeOf(agent), tokens: 0 };
  if (obstacle) return { row: { ...row, remark: obstacle.label, obstacle: obstacle.text } };
  const mode = judgedMode(agent);
  const tokens = startTokens(startContextOf(agent, mode));
  return {
    row: { ...row, remark: remarkOn(agent, mode), tokens },
    profile: JSON.stringify(profileOf(agent, mode)),
  };
});

export function tableOf(agents: readonly Agent[]): Table {
  const summaries = agents.map(summaryOf);
  const profiles = [...new Set(summaries.flatMap(({ profile }) => profile ?? []))];
  const indexes = new Map(profiles.map((profile, index) => [profile, index]));
  return {
    rows: summaries.map(({ row, profile = '' }) => ({
      ...row,
      profile: indexes.get(profile) ?? null,
    })),
    profiles: profiles.map((profile) => JSON.parse(profile) as Profile),
  };
}

/** Every agent file of the workspace, in its packages and plugins too. */
export const workspaceAgents = (workspace: Workspace): Agent[] =>
  documentsOf(workspace).flatMap((each) => (each.kind === 'agent' ? each.agent : []));

export function comparisonOf(workspace: Workspace): Comparison {
  const session = startSession(workspace);
  const agents = [...workspaceAgents(workspace), ...agentsOf(session).filter(({ file }) => !file)];
  return {
    startFolder: folderOption(session),
    claudeCodeVersion: CLAUDE_CODE_VERSION,
    ...tableOf(agents),
    legend: LEGEND,
  };
}
