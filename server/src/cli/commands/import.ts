import type { Command } from 'commander';
import { type ScopeOptions, withScopeOptions } from '../creation/scope-options';

export function defineImport(command: Command): void {
  withScopeOptions(command)
    .argument('<file>', 'the JSON, or `-` for standard input')
    .action(async (file: string, options: ScopeOptions) => {
      const { runImport } = await import('../creation/import');
      await runImport(file, options);
    });
}
