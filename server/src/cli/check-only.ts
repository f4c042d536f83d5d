import { setFlagsFromString } from 'node:v8';
import { CHECK, check } from './commands/check';
import { runToExit } from './exit';
import { runProgram } from './program';

// The run is over before V8 would gain from inlining, or from compiling each pattern twice.
setFlagsFromString('--no-turbo-inlining --no-regexp-tier-up');
// No trace is ever printed, and the YAML parser would take one for each fault that it finds.
Error.stackTraceLimit = 0;

// Paths alone need no parser of options, so it is then never loaded.
const args = process.argv.slice(3);
if (args.some((arg) => arg.startsWith('-'))) runProgram([CHECK]);
else runToExit(() => check(args));
