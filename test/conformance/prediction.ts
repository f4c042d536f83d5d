// What the product says of a scenario, in the terms of a recording.
import type { Agent } from '../../server/src/claude/agents/agent';
import { agentsOf, statusOf } from '../../server/src/claude/agents/collection';
import type { Workspace } from '../../server/src/claude/session';
import { gets, grantedTools, launches } from '../../server/src/claude/tools/resolve';
import { startSession } from '../../server/src/claude/workspace/sessions';
import { realDisk } from '../../server/src/host/disk';
import { TrackingHost } from '../../server/src/host/tracking-host';
import { MCP_SERVER_TOOLS, type Place } from './lay-out';
import { type Mode, spell } from './scenario';

/** These follow the model, the terminal or a server's answers, and say nothing about the files. */
const NOT_COMPARED = /^(ToolSearch|McpTaskCheck|(List|Read)McpResource\w*)$/;

export const comparable = (tools: string[]): string =>
  spell(tools.filter((name) => !NOT_COMPARED.test(name)));

export function workspaceOf({ cwd, env }: Place): Workspace {
  const platform = 'linux';
  const host = new TrackingHost({ disk: realDisk, platform, home: env.HOME, env });
  return { host, root: cwd, platform, isProjectOnly: false, looseFiles: [] };
}

export const agentsOnOffer = (place: Place): Agent[] =>
  agentsOf(startSession(workspaceOf(place))).filter((agent) => statusOf(agent) === 'active');

export function predictTools(agent: Agent, mode: Mode): string {
  if (!launches(agent, mode)) return 'refused';
  const tools = grantedTools(agent, mode).flatMap((name) =>
    name.endsWith('__*') ? MCP_SERVER_TOOLS.map((tool) => name.slice(0, -1) + tool) : name,
  );
  return comparable(tools.filter((name) => gets(agent, mode, name)));
}
