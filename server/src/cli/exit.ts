import { CommanderError } from 'commander';
import { printNote } from './terminal';

export const COULD_NOT_RUN = 2;

function fail(error: unknown): void {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  else {
    printNote(`subagent-lens: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = COULD_NOT_RUN;
  }
}

/** Runs a command, and turns whatever goes wrong into a message and an exit code. */
export function runToExit(command: () => Promise<unknown>): void {
  // A reader such as `head` may leave before we are done.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(error);
    process.exit();
  });
  command().catch(fail);
}
