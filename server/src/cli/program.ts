import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { CLAUDE_CODE_VERSION } from '../claude/facts/version';
import { printNote } from './terminal';

const COULD_NOT_RUN = 2;

export type CommandRow = readonly [
  name: string,
  description: string,
  define: (command: Command) => void,
];

function fail(error: unknown): void {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  else {
    printNote(`subagent-lens: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = COULD_NOT_RUN;
  }
}

export function runProgram(commands: readonly CommandRow[]): void {
  const program = new Command('subagent-lens')
    .description('Checks and explains Claude Code subagents.')
    .version(`${version} (checked against Claude Code ${CLAUDE_CODE_VERSION})`)
    .exitOverride();
  for (const [name, description, define] of commands)
    define(program.command(name).description(description));

  // A reader such as `head` may leave before we are done.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(error);
    process.exit();
  });
  program.parseAsync().catch(fail);
}
