import { setFlagsFromString } from 'node:v8';
import { CHECK } from './commands/check';
import { runProgram } from './program';

// The run is over before inlining would repay the time that V8 spends on it.
setFlagsFromString('--no-turbo-inlining');
runProgram([CHECK]);
