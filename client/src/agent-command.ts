import * as vscode from 'vscode';
import type { AgentRef } from '../../server/src/protocol';
import { showMessage, withoutIcons } from './messages';
import type { Server } from './server';

/** A row of the tree, which brings its own further arguments. */
export interface AgentTarget {
  readonly ref: AgentRef;
  readonly args?: readonly unknown[];
}

/** What a command is called with: by a code lens, a tree row, the editor's title or the palette. */
type Target = AgentRef | AgentTarget | vscode.Uri | undefined;

/** Lets the user search the names and descriptions of the agents that a command applies to. */
export async function pickAgent(server: Server, command: string): Promise<AgentRef | undefined> {
  const choices = await server.request('agentChoices', { command });
  if (choices.length === 0) {
    void showMessage('information', 'This command applies to none of your agents.');
    return undefined;
  }
  const items = choices.map(({ ref, name, caption, description }) => ({
    ref,
    label: withoutIcons(name),
    description: withoutIcons(caption),
    detail: withoutIcons(description),
  }));
  const placeHolder = 'Search agents by name or description';
  return (await vscode.window.showQuickPick(items, { placeHolder, matchOnDetail: true }))?.ref;
}

async function agentIn(
  server: Server,
  command: string,
  uri: vscode.Uri | undefined,
): Promise<AgentRef | undefined> {
  const ref = uri && { uri: uri.toString() };
  return ref && (await server.request('isAgent', ref)) ? ref : pickAgent(server, command);
}

/** Registers `subagentLens.NAME`, a command about one agent. It asks for one if none is in view. */
export function agentCommand(
  server: Server,
  name: string,
  run: (agent: AgentRef, ...rest: never[]) => unknown,
): vscode.Disposable {
  return vscode.commands.registerCommand(
    `subagentLens.${name}`,
    async (...given: [target?: Target, ...rest: never[]]) => {
      const [target, ...rest] = given;
      // Menus add arguments of their own, such as the tree's selection, which are dropped.
      if (!target || target instanceof vscode.Uri) {
        // A menu whose row has just gone passes `undefined`, and did not mean the active file.
        const uri = given.length === 0 ? vscode.window.activeTextEditor?.document.uri : target;
        const agent = await agentIn(server, name, uri);
        return agent && run(agent);
      }
      if ('ref' in target) return run(target.ref, ...((target.args ?? []) as never[]));
      return run(target, ...rest);
    },
  );
}
