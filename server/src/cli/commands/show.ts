import type { Command } from 'commander';

export function defineShow(command: Command): void {
  command.action(() => command.help({ error: true }));
}
