import * as vscode from 'vscode';
import type { AgentRef } from '../../server/src/protocol';
import type { Server } from './server';

/** What a command is called with: by a code lens, a tree row, the editor's title or the palette. */
type Target = AgentRef | { readonly ref: AgentRef } | vscode.Uri | undefined;

async function agentMeant(server: Server, target: Target): Promise<AgentRef | undefined> {
  await server.start();
  const given = target ?? vscode.window.activeTextEditor?.document.uri;
  if (given instanceof vscode.Uri) return { uri: given.toString() };
  return given && 'ref' in given ? given.ref : given;
}

/** Registers `subagentLens.NAME`, a command about one agent. */
export function agentCommand(
  server: Server,
  name: string,
  run: (agent: AgentRef, ...rest: never[]) => unknown,
): vscode.Disposable {
  return vscode.commands.registerCommand(
    `subagentLens.${name}`,
    async (target: Target, ...rest: never[]) => {
      const agent = await agentMeant(server, target);
      return agent && run(agent, ...rest);
    },
  );
}
