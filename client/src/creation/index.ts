import type * as vscode from 'vscode';
import type { Server } from '../server';

export function registerCreation(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(server.onDidChange(() => undefined));
}
