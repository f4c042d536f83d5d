import { createRequire } from 'node:module';
import type { Command } from 'commander';

export function defineLsp(command: Command): void {
  command
    .requiredOption('--stdio', 'speak over standard input and output')
    // Editors add arguments of their own, which the server reads.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      createRequire(__filename)('./server.js');
    });
}
