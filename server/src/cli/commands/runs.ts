import type { Command } from 'commander';

export function defineRuns(command: Command): void {
  command.action(() => command.help({ error: true }));
}
