import type { Command } from 'commander';

export function defineNew(command: Command): void {
  command.action(() => command.help({ error: true }));
}
