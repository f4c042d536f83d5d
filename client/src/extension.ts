import type * as vscode from 'vscode';
import { registerPreview } from './preview';
import { registerCreation } from './creation';
import { registerGuards } from './guards';
import { registerRuns } from './runs';
import { registerToolsPicker } from './tools-picker';
import { Server } from './server';

const PARTS = [
  registerPreview,
  registerCreation,
  registerGuards,
  registerRuns,
  registerToolsPicker,
];

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context);
  context.subscriptions.push(server);
  for (const register of PARTS) register(context, server);
  void server.start();
}
