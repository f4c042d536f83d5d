import * as vscode from 'vscode';
import { pickAgent } from '../agent-command';
import type { Server } from '../server';
import { Badges } from './badges';
import { openCommand } from './items';
import { AgentTree } from './provider';
import { agentRowsIn } from './rows';

const { executeCommand, registerCommand } = vscode.commands;

async function goToAgent(server: Server): Promise<void> {
  const agent = await pickAgent(server, 'goToAgent');
  if (!agent) return;
  const { command, arguments: [target] = [] } = openCommand(agent);
  await executeCommand(command, target);
}

export function registerTree(context: vscode.ExtensionContext, server: Server): void {
  const tree = new AgentTree(server);
  const badges = new Badges();
  const view = vscode.window.createTreeView('subagentLens.agents', {
    treeDataProvider: tree,
    showCollapseAll: true,
  });
  const showAround = (): void => {
    const rows = agentRowsIn(tree.groups);
    const value = rows.filter(({ errors }) => errors > 0).length;
    view.badge = {
      value,
      tooltip: value === 1 ? '1 agent has errors' : `${value} agents have errors`,
    };
    badges.show(rows);
    void executeCommand('setContext', 'subagentLens.hasOnlyBuiltIns', tree.hasOnlyBuiltIns);
  };
  context.subscriptions.push(
    tree,
    badges,
    view,
    vscode.window.registerFileDecorationProvider(badges),
    tree.onDidChangeTreeData(showAround),
    server.onDidChange(() => tree.load()),
    registerCommand('subagentLens.goToAgent', () => goToAgent(server)),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && tree.reloadRuns()),
    registerCommand('subagentLens.refresh', () => {
      server.notify('lookAgain');
      tree.reloadRuns();
      return tree.load();
    }),
  );
}
