import { type Command, InvalidArgumentError } from 'commander';
import type { RunsOptions } from '../list-runs';

function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

export function defineRuns(command: Command): void {
  command
    .argument('[name]', "an agent's name or file")
    .option('--cwd <folder>', 'the folder that Claude Code starts in')
    .option('--limit <count>', 'how many of the latest runs to read', positiveInteger, 20)
    .option('--json', 'print the data')
    .action(async (name: string | undefined, options: RunsOptions) => {
      const { listRuns } = await import('../list-runs');
      await listRuns(name, options);
    });
}
