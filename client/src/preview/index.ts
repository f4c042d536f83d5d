import * as vscode from 'vscode';
import type { AgentRef } from '../../../server/src/protocol';
import { agentCommand } from '../agent-command';
import type { Server } from '../server';
import { AgentPreview } from './agent-preview';
import type { ComparisonData, ComparisonRow } from './messages';
import { PagePanel } from './page-panel';

function refOf({ name, file }: Pick<ComparisonRow, 'name' | 'file'>, folder: string): AgentRef {
  return { uri: vscode.Uri.file(file ?? folder).toString(), builtIn: file ? undefined : name };
}

export function registerPreview(context: vscode.ExtensionContext, server: Server): void {
  const preview = new AgentPreview(context, server);
  let comparison: PagePanel<ComparisonData> | undefined;

  function compareAgents(): void {
    if (comparison) return comparison.panel.reveal();
    comparison = new PagePanel(context, server, {
      name: 'comparison',
      title: 'Compare Agents',
      column: vscode.ViewColumn.Active,
      load: (viewpoint) => server.request('comparison', viewpoint),
      onMessage: (message) =>
        message.kind === 'preview' && preview.show(refOf(message.agent, message.folder)),
    });
    comparison.panel.onDidDispose(() => (comparison = undefined));
  }

  context.subscriptions.push(
    agentCommand(server, 'showPreview', (ref) => preview.show(ref)),
    vscode.commands.registerCommand('subagentLens.compareAgents', compareAgents),
    vscode.window.onDidChangeActiveTextEditor((editor) => preview.follow(editor)),
  );
}
