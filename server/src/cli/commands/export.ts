import type { Command } from 'commander';
import type { ExportOptions } from '../creation/export';
import { withWorkspaceOptions } from '../workspace-options';

export function defineExport(command: Command): void {
  withWorkspaceOptions(command)
    .argument('[agents...]', "names or paths; by default the project's agents")
    .option('--include-secrets', 'print them even if a server or a hook may hold a secret')
    .action(async (names: string[], options: ExportOptions) => {
      const { runExport } = await import('../creation/export');
      runExport(names, options);
    });
}
