import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Agent } from '../claude/agents/agent';
import { agentNamed, agentsOf } from '../claude/agents/collection';
import { type Platform, PLATFORMS } from '../claude/host';
import { nearMiss } from '../claude/near-miss';
import type { Workspace } from '../claude/session';
import { quoted } from '../claude/wording';
import { documentAt } from '../claude/workspace/documents';
import { sessionsOf } from '../claude/workspace/inventory';
import { startSession } from '../claude/workspace/sessions';
import { hostOfThisMachine } from '../host/this-machine';
import type { TrackingHost } from '../host/tracking-host';

export interface WorkspaceOptions {
  readonly cwd?: string;
  readonly platform?: Platform;
  readonly projectOnly?: boolean;
}

export type CliWorkspace = Workspace & { readonly host: TrackingHost };

export function withWorkspaceOptions(command: Command): Command {
  return command
    .option('--cwd <folder>', 'the folder that Claude Code starts in')
    .addOption(new Option('--platform <name>', 'the system that it runs on').choices(PLATFORMS))
    .option('--project-only', 'leave out the home folder, the managed folder and the environment');
}

export function openWorkspace({
  cwd = '.',
  platform,
  projectOnly = false,
}: WorkspaceOptions): CliWorkspace {
  const host = hostOfThisMachine();
  const root = resolve(cwd);
  if (host.kindOf(root) !== 'folder') throw new Error(`There is no folder ${cwd}.`);
  return {
    host,
    root,
    platform: platform ?? host.platform,
    isProjectOnly: projectOnly,
    looseFiles: [],
  };
}

/** The agent that the user means by a name, or by the path of its file. */
export function findAgent(workspace: Workspace, nameOrPath: string): Agent {
  const start = startSession(workspace);
  const winner = agentNamed(start, nameOrPath);
  if (winner) return winner;
  const path = resolve(nameOrPath);
  const document = documentAt({ ...workspace, looseFiles: [path] }, path);
  if (document?.kind === 'agent') return document.agent;
  const agents = sessionsOf(workspace).flatMap(agentsOf);
  const agent = agents.find(({ name }) => name === nameOrPath);
  if (agent) return agent;
  const meant = nearMiss(
    nameOrPath,
    agents.map(({ name }) => name),
  );
  const advice = meant ? `Did you mean ${quoted(meant)}?` : '`subagent-lens list` shows all.';
  throw new Error(`There is no agent ${quoted(nameOrPath)} here. ${advice}`);
}
