import type { Command } from 'commander';

export function defineImport(command: Command): void {
  command.action(() => command.help({ error: true }));
}
