import { setFlagsFromString } from 'node:v8';
import { CHECK, check } from './commands/check';
import { runToExit } from './exit';
import { runProgram } from './program';

// The run is over before inlining would repay the time that V8 spends on it.
setFlagsFromString('--no-turbo-inlining');

// Paths alone need no parser of options, so it is then never loaded.
const args = process.argv.slice(3);
if (args.some((arg) => arg.startsWith('-'))) runProgram([CHECK]);
else runToExit(() => check(args));
