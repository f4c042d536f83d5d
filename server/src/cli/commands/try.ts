import type { Command } from 'commander';

export function defineTry(command: Command): void {
  command.action(() => command.help({ error: true }));
}
