import { CHECK } from './commands/check';
import { defineExplain } from './commands/explain';
import { defineExport } from './commands/export';
import { defineImport } from './commands/import';
import { defineList } from './commands/list';
import { defineLsp } from './commands/lsp';
import { defineNew } from './commands/new';
import { defineRuns } from './commands/runs';
import { defineShow } from './commands/show';
import { defineTry } from './commands/try';
import { runProgram } from './program';

runProgram([
  CHECK,
  ['list', 'list every agent that Claude Code considers from here', defineList],
  ['show', 'show what an agent really gets, and why', defineShow],
  ['explain', "print a rule's page", defineExplain],
  ['new', 'create an agent', defineNew],
  ['export', 'print agents as JSON for `claude --agents`', defineExport],
  ['import', 'create agents from such JSON', defineImport],
  ['try', "run an agent's guard hooks on a sample call", defineTry],
  ['runs', 'list what subagents did, from their transcripts', defineRuns],
  ['lsp', 'start the language server', defineLsp],
]);
