import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS } from '../check/formats';
import { type CheckOptions, runCheck } from '../check/run';
import type { CommandRow } from '../program';
import { withWorkspaceOptions } from '../workspace-options';

const DEFAULTS: CheckOptions = { format: 'text' };

export async function check(paths: readonly string[], options = DEFAULTS): Promise<void> {
  process.exitCode = await runCheck(paths, options);
}

function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function defineCheck(command: Command): void {
  withWorkspaceOptions(command)
    .argument('[paths...]', 'files and folders (default: the project under the start folder)')
    .addOption(
      new Option('--format <name>', 'the output')
        .choices(Object.keys(FORMATS))
        .default(DEFAULTS.format),
    )
    .option('--fix', 'apply the safe fixes')
    .option(
      '--unsafe-fixes',
      'with --fix or --diff: also those that may change what an agent can do',
    )
    .option('--diff', 'print the fixes as a diff, and write nothing')
    .option('--hints', 'also print what is right as written, but worth knowing')
    .addOption(new Option('--quiet', 'print errors only').conflicts('hints'))
    .option('--max-warnings <count>', 'fail with more warnings than this', parseCount)
    .option('--stdin-filename <path>', 'check standard input, as if it were this file')
    .action(check);
}

export const CHECK: CommandRow = [
  'check',
  'find what keeps agents from working as written',
  defineCheck,
];
