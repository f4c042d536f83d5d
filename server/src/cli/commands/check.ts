import type { Command } from 'commander';
import { resolve } from 'node:path';
import { rangeOf } from '../../claude/syntax/lines';
import { documentAt } from '../../claude/workspace/documents';
import { documentsOf } from '../../claude/workspace/inventory';
import { findingsOf } from '../../rules/check';
import { printJson } from '../terminal';
import { openWorkspace, withWorkspaceOptions, type WorkspaceOptions } from '../workspace-options';

export function defineCheck(command: Command): void {
  withWorkspaceOptions(command)
    .argument('[paths...]')
    .option('--format <name>')
    .action((paths: string[], options: WorkspaceOptions) => {
      const looseFiles = paths.map((path) => resolve(path));
      const workspace = { ...openWorkspace(options), looseFiles };
      const documents =
        paths.length > 0
          ? looseFiles.flatMap((path) => documentAt(workspace, path) ?? [])
          : documentsOf(workspace);
      const diagnostics = documents.flatMap(findingsOf).map((finding) => {
        const { source, code, severity, message } = finding;
        return { file: source.path, code, severity, message, range: rangeOf(source, finding) };
      });
      printJson({ diagnostics });
    });
}
