import type { Command } from 'commander';
import type { TryOptions } from '../try-guards';

export function defineTry(command: Command): void {
  command
    .argument('<name>', "the agent's name or file")
    .argument('<tool>', 'the tool that it calls, such as Bash')
    .argument('<input>', "the tool's main argument, or its whole input as JSON")
    .option('--cwd <folder>', 'the folder that Claude Code starts in')
    .option('-y, --yes', 'run the hooks without asking')
    .option('--json', 'print the data')
    .action(async (name: string, tool: string, input: string, options: TryOptions) => {
      const { tryGuards } = await import('../try-guards');
      await tryGuards({ name, tool, input }, options);
    });
}
