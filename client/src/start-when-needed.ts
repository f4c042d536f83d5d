// Cheap signs that a workspace has agents. Which files really are agents, only the server knows.
import * as vscode from 'vscode';
import type { Server } from './server';

const TELLING_FILES = '**/{.claude/agents/**,.claude-plugin/*.json,.subagent-lens.json}';
const TELLING_PATH = /\/agents\/.*\.(md|markdown)|\/\.claude(-plugin)?\/|\/\.subagent-lens\.json$/i;

/** Commands and the tree start the server themselves, with their first request. */
export function startWhenNeeded(context: vscode.ExtensionContext, server: Server): void {
  // The language client tells the user of a start that fails.
  const start = (): void => void server.start().catch(() => undefined);
  const look = ({ scheme, path }: vscode.Uri): void => {
    if (scheme === 'file' && TELLING_PATH.test(path)) start();
  };
  const search = async (): Promise<void> => {
    if (!server.client.needsStart()) return;
    const found = await vscode.workspace.findFiles(TELLING_FILES, '**/node_modules/**', 1);
    if (found.length > 0) start();
  };
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(({ uri }) => look(uri)),
    vscode.workspace.onDidChangeWorkspaceFolders(search),
    // A new folder's files may raise no event of their own.
    server.onDidCreateClaudeFile(search),
  );
  for (const { uri } of vscode.workspace.textDocuments) look(uri);
  void search();
}
