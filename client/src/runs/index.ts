import type * as vscode from 'vscode';
import type { Server } from '../server';

export function registerRuns(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(server.onDidChange(() => undefined));
}
