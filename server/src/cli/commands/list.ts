import { type Command, Option } from 'commander';
import type { Agent } from '../../claude/agents/agent';
import { agentsOf } from '../../claude/agents/collection';
import { RUN_MODES } from '../../claude/agents/run-mode';
import type { Workspace } from '../../claude/session';
import { toolsOf } from '../../claude/tools/resolve';
import { counted } from '../../claude/wording';
import { startSession } from '../../claude/workspace/sessions';
import { print, printJson, printNote } from '../terminal';
import { openWorkspace, withWorkspaceOptions, type WorkspaceOptions } from '../workspace-options';

interface ListOptions extends WorkspaceOptions {
  readonly json?: boolean;
  readonly matrix?: boolean;
}

function toolsByMode(agent: Agent): object {
  return Object.fromEntries(
    RUN_MODES.map((mode) => {
      const { launches, tools } = toolsOf(agent, mode);
      const decisions = tools.map(({ name, status, step, reason }) => ({
        name,
        status,
        step,
        reason,
      }));
      return [mode, { launches, tools: decisions }];
    }),
  );
}

async function printData(agents: readonly Agent[]): Promise<void> {
  const { standingOf } = await import('../../editing/preview/standing');
  printJson({
    agents: agents.map((agent) => ({ ...standingOf(agent), tools: toolsByMode(agent) })),
  });
}

async function printList(workspace: Workspace, agents: readonly Agent[]): Promise<void> {
  const { tableOf, workspaceAgents } = await import('../../editing/preview/comparison');
  const { listText } = await import('../preview/list-text');
  print(listText(tableOf(agents)));
  const listed = new Set(agents.map(({ file }) => file));
  const others = workspaceAgents(workspace).filter(({ file }) => !listed.has(file)).length;
  if (others === 0) return;
  printNote(`\nNot loaded from this folder: ${counted(others, 'agent')}, which --matrix shows.`);
}

async function printMatrix(options: ListOptions): Promise<void> {
  const { matrixMarkdown } = await import('../preview/matrix');
  print(matrixMarkdown(openWorkspace({ platform: 'linux', ...options })));
}

export function defineList(command: Command): void {
  const matrix = new Option('--matrix', "print the project's agents and their powers as Markdown");
  withWorkspaceOptions(command)
    .option('--json', 'print the data')
    .addOption(matrix.conflicts('json'))
    .action((options: ListOptions) => {
      if (options.matrix) return printMatrix(options);
      const workspace = openWorkspace(options);
      const agents = agentsOf(startSession(workspace));
      return options.json ? printData(agents) : printList(workspace, agents);
    });
}
