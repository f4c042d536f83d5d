import { Command } from 'commander';
import { version } from '../../../package.json';
import { CLAUDE_CODE_VERSION } from '../claude/facts/version';
import { runToExit } from './exit';

export type CommandRow = readonly [
  name: string,
  description: string,
  define: (command: Command) => void,
];

export function runProgram(commands: readonly CommandRow[]): void {
  const program = new Command('subagent-lens')
    .description('Checks and explains Claude Code subagents.')
    .version(`${version} (checked against Claude Code ${CLAUDE_CODE_VERSION})`)
    .exitOverride();
  for (const [name, description, define] of commands)
    define(program.command(name).description(description));
  runToExit(() => program.parseAsync());
}
