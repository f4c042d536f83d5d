import { type Command, Option } from 'commander';
import { RUN_MODES, type RunMode } from '../../claude/agents/run-mode';
import { print, printJson } from '../terminal';
import {
  findAgent,
  openWorkspace,
  withWorkspaceOptions,
  type WorkspaceOptions,
} from '../workspace-options';

interface ShowOptions extends WorkspaceOptions {
  readonly mode?: RunMode;
  readonly all?: boolean;
  readonly json?: boolean;
}

async function show(nameOrPath: string, options: ShowOptions): Promise<void> {
  const { previewOf } = await import('../../editing/preview/preview');
  const { previewText } = await import('../preview/show-text');
  const preview = previewOf(findAgent(openWorkspace(options), nameOrPath));
  if (options.json) printJson(preview);
  else print(previewText(preview, options.mode ?? preview.usualMode, options.all ?? false));
}

export function defineShow(command: Command): void {
  const mode = new Option('--mode <name>', 'the run mode, if not the one that it is written for');
  withWorkspaceOptions(command)
    .argument('<agent>', 'its name, or the path of its file')
    .addOption(mode.choices(RUN_MODES))
    .option('--all', 'name every tool that it does not get, too')
    .addOption(new Option('--json', 'print the data of all run modes').conflicts(['mode', 'all']))
    .action(show);
}
