// All agents against their powers: the data of "Compare Agents", `list` and `list --matrix`.
import type { Agent } from '../../claude/agents/agent';
import { agentsOf } from '../../claude/agents/collection';
import { judgedMode, type RunMode } from '../../claude/agents/run-mode';
import { derived } from '../../claude/derived';
import { CLAUDE_CODE_VERSION } from '../../claude/facts/version';
import { modelOf } from '../../claude/model';
import { displayPath } from '../../claude/paths';
import { permissionModeOf } from '../../claude/permission-mode';
import type { Workspace } from '../../claude/session';
import { startContextOf, startTokens } from '../../claude/start-context/start-context';
import { launches } from '../../claude/tools/resolve';
import { documentsOf } from '../../claude/workspace/inventory';
import { startSession } from '../../claude/workspace/sessions';
import { type Powers, powersOf } from './powers';
import { type Standing, standingOf } from './standing';
import { folderOption, type Option } from './viewpoint';

export interface Abilities extends Powers {
  readonly mode: RunMode;
  readonly model: string;
  readonly permissionMode: string;
  readonly tokens: number;
}

export interface ComparisonRow extends Standing {
  /** Its scope, or the package that it belongs to. */
  readonly home: string;
  /** A word or two on what sets it apart, such as "shadowed" or "main agent". */
  readonly remark?: string;
  /** Null for an agent that is not on offer. */
  readonly abilities: Abilities | null;
}

export interface Comparison {
  readonly startFolder: Option<string>;
  readonly claudeCodeVersion: string;
  readonly rows: readonly ComparisonRow[];
  readonly legend: string;
}

const LEGEND =
  '"via shell" and "via agents": it has no tool for this, but can do it through a command or another agent. "maybe (MCP)": that depends on its MCP tools. Context estimates the tokens of the files that it starts with.';

const abilitiesOf = derived((agent: Agent): Abilities => {
  const mode = judgedMode(agent);
  return {
    ...powersOf(agent, mode),
    mode,
    model: modelOf(agent, mode).label,
    permissionMode: permissionModeOf(agent, mode).value,
    tokens: startTokens(startContextOf(agent, mode)),
  };
});

function homeOf({ host, session: { cwd, workspace }, scope }: Agent): string {
  return cwd === workspace.root ? scope : displayPath(host, workspace.root, cwd);
}

export function rowOf(agent: Agent): ComparisonRow {
  const standing = { ...standingOf(agent), home: homeOf(agent) };
  if (standing.obstacle) return { ...standing, remark: standing.obstacle.label, abilities: null };
  const abilities = abilitiesOf(agent);
  if (!launches(agent, abilities.mode)) return { ...standing, remark: 'does not start', abilities };
  return { ...standing, remark: abilities.mode === 'main' ? 'main agent' : undefined, abilities };
}

/** Every agent file of the workspace, in its packages and plugins too. */
export const agentFilesOf = (workspace: Workspace): Agent[] =>
  documentsOf(workspace).flatMap((each) => (each.kind === 'agent' ? each.agent : []));

export function comparisonOf(workspace: Workspace): Comparison {
  const session = startSession(workspace);
  const agents = [...agentFilesOf(workspace), ...agentsOf(session).filter(({ file }) => !file)];
  return {
    startFolder: folderOption(session),
    claudeCodeVersion: CLAUDE_CODE_VERSION,
    rows: agents.map(rowOf),
    legend: LEGEND,
  };
}
