import { type Command, Option } from 'commander';
import { withWorkspaceOptions, type WorkspaceOptions } from '../workspace-options';

const SCOPES = ['project', 'personal', 'plugin'] as const;

export interface ScopeOptions extends WorkspaceOptions {
  readonly scope: (typeof SCOPES)[number];
}

export function withScopeOptions(command: Command): Command {
  const scope = new Option('--scope <name>', 'where the files go');
  return withWorkspaceOptions(command).addOption(scope.choices(SCOPES).default('project'));
}
