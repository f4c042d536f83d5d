import { CHECK, check } from './commands/check';
import { runToExit } from './exit';
import { runProgram } from './program';

// Paths alone need no parser of options, so it is then never loaded.
const args = process.argv.slice(3);
if (args.some((arg) => arg.startsWith('-'))) runProgram([CHECK]);
else runToExit(() => check(args));
