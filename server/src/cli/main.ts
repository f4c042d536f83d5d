// Compiling is much of a short run, so `check`, which runs most often, has a bundle of its own.
module.require(process.argv[2] === 'check' ? './check.js' : './commands.js');
