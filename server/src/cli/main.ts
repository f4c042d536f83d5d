// Compiling is much of a short run, so `check`, which runs most often, has a bundle of its own.
import { createRequire } from 'node:module';

createRequire(__filename)(process.argv[2] === 'check' ? './check.js' : './commands.js');
