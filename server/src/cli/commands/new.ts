import { type Command, Option } from 'commander';
import { agentSchema } from '../../claude/schema/schema';
import type { NewOptions } from '../creation/new';
import { withScopeOptions } from '../creation/scope-options';

const fieldOption = (field: string, description: string): Option =>
  new Option(`--${field} <name>`, description).choices([
    ...(agentSchema.properties?.[field]?.enum ?? []),
    'none',
  ]);

export function defineNew(command: Command): void {
  const generate = new Option(
    '--generate <wish>',
    'have your Claude Code draft it from a sentence',
  );
  withScopeOptions(command)
    .argument('[name]', "its name; by default the template's or the draft's")
    .option('--template <name>', 'what to start from')
    .option('--list-templates', 'print the templates, and create nothing')
    .addOption(generate.conflicts(['template', 'prompt']))
    .option('--claude-path <program>', 'the program for --generate', 'claude')
    .option('--description <text>', 'when Claude should use it')
    .option('--prompt <text>', 'its system prompt')
    .option('--tools <list>', '`read-only`, `all`, `none`, or names with commas between them')
    .option('--model <name>', 'an alias, a model ID or `none`')
    .addOption(fieldOption('color', 'its colour'))
    .addOption(fieldOption('memory', 'where it keeps notes'))
    .action(async (name: string | undefined, options: NewOptions) => {
      const { runNew } = await import('../creation/new');
      await runNew(name, options);
    });
}
