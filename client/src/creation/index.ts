import * as vscode from 'vscode';
import { agentCommand } from '../agent-command';
import type { Server } from '../server';
import { copyAsJson, importJson } from './json';
import { newAgent } from './wizard';

export function registerCreation(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.commands.registerCommand('subagentLens.newAgent', () => newAgent(server)),
    vscode.commands.registerCommand('subagentLens.importJson', () => importJson(server)),
    agentCommand(server, 'copyAsJson', (agent) => copyAsJson(server, agent)),
  );
}
