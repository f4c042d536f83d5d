import { constants } from 'node:os';

/** Runs a script, and reports its failure as a message without a stack trace. */
export function main(script: () => Promise<void>): void {
  // Node skips the `exit` handlers, which stop editors and remove folders, when a signal ends it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // Node also ends when the script waits for something that can no longer come, such as a dead server.
  process.exitCode = 1;
  script().then(
    () => process.exit(0),
    (error: unknown) => {
      console.error(error instanceof Error ? error.message : error);
      process.exit(1);
    },
  );
}
