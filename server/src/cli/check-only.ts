import { CHECK } from './commands/check';
import { runProgram } from './program';

runProgram([CHECK]);
