import type { Command } from 'commander';

export function defineExplain(command: Command): void {
  command.action(() => command.help({ error: true }));
}
