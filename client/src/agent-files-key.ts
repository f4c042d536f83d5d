import * as vscode from 'vscode';
import type { Server } from './server';

/** Keeps the context key that tells the editor title's menu which files are agents. */
export function registerAgentFilesKey(context: vscode.ExtensionContext, server: Server): void {
  const paths = new Set<string>();
  const update = async (): Promise<void> => {
    if (!server.client.isRunning()) return;
    for (const { document } of vscode.window.visibleTextEditors) {
      const { uri } = document;
      if (uri.scheme !== 'file') continue;
      const isAgent = await server.request('isAgent', { uri: uri.toString() });
      // `resourcePath` is the first in a local window, and the second in a remote one.
      for (const path of [uri.fsPath, uri.path]) {
        if (isAgent) paths.add(path);
        else paths.delete(path);
      }
    }
    await vscode.commands.executeCommand('setContext', 'subagentLens.agentFiles', [...paths]);
  };
  context.subscriptions.push(
    vscode.window.onDidChangeVisibleTextEditors(update),
    server.onDidChange(update),
  );
}
