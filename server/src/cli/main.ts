import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { CLAUDE_CODE_VERSION } from '../claude/facts/version';
import { defineCheck } from './commands/check';
import { defineExplain } from './commands/explain';
import { defineExport } from './commands/export';
import { defineImport } from './commands/import';
import { defineList } from './commands/list';
import { defineNew } from './commands/new';
import { defineRuns } from './commands/runs';
import { defineShow } from './commands/show';
import { defineTry } from './commands/try';
import { printNote } from './terminal';

const COULD_NOT_RUN = 2;

const program = new Command('subagent-lens')
  .description('Checks and explains Claude Code subagents.')
  .version(`${version} (checked against Claude Code ${CLAUDE_CODE_VERSION})`)
  .exitOverride();

const command = (name: string, description: string): Command =>
  program.command(name).description(description);

defineCheck(command('check', 'find what keeps agents from working as written'));
defineList(command('list', 'list every agent that Claude Code considers from here'));
defineShow(command('show', 'show what an agent really gets, and why'));
defineExplain(command('explain', "print a rule's page"));
defineNew(command('new', 'create an agent'));
defineExport(command('export', 'print agents as JSON for `claude --agents`'));
defineImport(command('import', 'create agents from such JSON'));
defineTry(command('try', "run an agent's guard hooks on a sample call"));
defineRuns(command('runs', 'list what subagents did, from their transcripts'));
command('lsp', 'start the language server')
  .requiredOption('--stdio', 'speak over standard input and output')
  .allowUnknownOption()
  .allowExcessArguments()
  .action(() => {
    createRequire(__filename)('./server.js');
  });

// A reader such as `head` may leave before we are done.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') printNote(`subagent-lens: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : COULD_NOT_RUN);
});

program.parseAsync().catch((error: unknown) => {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  else {
    printNote(`subagent-lens: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = COULD_NOT_RUN;
  }
});
