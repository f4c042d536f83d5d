import type { Command } from 'commander';
import { agentsOf, statusOf } from '../../claude/agents/collection';
import { RUN_MODES } from '../../claude/agents/run-mode';
import { toolsOf } from '../../claude/tools/resolve';
import { startSession } from '../../claude/workspace/sessions';
import { printJson } from '../terminal';
import { openWorkspace, withWorkspaceOptions, type WorkspaceOptions } from '../workspace-options';

export function defineList(command: Command): void {
  withWorkspaceOptions(command)
    .option('--json', 'print the data')
    .action((options: WorkspaceOptions) => {
      const agents = agentsOf(startSession(openWorkspace(options))).map((agent) => ({
        name: agent.name,
        scope: agent.scope,
        file: agent.file ?? null,
        status: statusOf(agent),
        description: agent.description,
        tools: Object.fromEntries(RUN_MODES.map((mode) => [mode, toolsOf(agent, mode)])),
      }));
      printJson({ agents });
    });
}
