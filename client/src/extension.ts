import type * as vscode from 'vscode';
import { registerAgentFilesKey } from './agent-files-key';
import { registerCreation } from './creation';
import { registerGuards } from './guards';
import { registerManagement } from './management';
import { registerPreview } from './preview';
import { registerRuns } from './runs';
import { Server } from './server';
import { startWhenNeeded } from './start-when-needed';
import { registerSuggestions } from './suggestions';
import { registerToolsPicker } from './tools-picker';
import { registerTree } from './tree';

const PARTS = [
  registerTree,
  registerManagement,
  registerAgentFilesKey,
  registerSuggestions,
  registerPreview,
  registerCreation,
  registerGuards,
  registerRuns,
  registerToolsPicker,
  startWhenNeeded,
];

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new Server(context);
  for (const register of PARTS) register(context, server);
}

/** VS Code waits for this, but not for the disposal of subscriptions. */
export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
