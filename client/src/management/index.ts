import * as vscode from 'vscode';
import type { AgentRef, Params, Result } from '../../../server/src/protocol';
import { agentCommand } from '../agent-command';
import { showMessage, withoutIcons } from '../messages';
import type { Server } from '../server';
import { carryOut } from './plans';
import { rename } from './rename';
import { runInTerminal } from './terminal';
import { WORDINGS } from './wordings';

type Handles = Exclude<Result<'agentHandles'>, { refusal: string }>;

const STATUS_MILLISECONDS = 4000;

async function copy(text: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(withoutIcons(`Copied ${text}`), STATUS_MILLISECONDS);
}

async function openMemory({ name, memory }: Handles): Promise<void> {
  if (memory) await vscode.window.showTextDocument(vscode.Uri.parse(memory));
  else void showMessage('information', `${name} has not written to its memory yet.`);
}

const USES: Record<string, (handles: Handles, agent: AgentRef, server: Server) => Promise<void>> = {
  copyMention: ({ mention }) => copy(mention),
  copyDisallowFlag: ({ disallowFlag }) => copy(disallowFlag),
  runInTerminal: ({ name, launch }, { uri }) => runInTerminal(uri, name, launch),
  openMemory,
  renameAgent: ({ nameAt }, { uri }, server) =>
    rename(server, { textDocument: { uri }, position: nameAt }),
};

export function registerManagement(context: vscode.ExtensionContext, server: Server): void {
  const changing = Object.keys(WORDINGS) as Params<'plans'>['command'][];
  context.subscriptions.push(
    ...changing.map((command) =>
      agentCommand(server, command, (agent) => carryOut(server, command, agent)),
    ),
    ...Object.entries(USES).map(([command, use]) =>
      agentCommand(server, command, async (agent) => {
        const answer = await server.request('agentHandles', { agent, command });
        if ('refusal' in answer) void showMessage('warning', answer.refusal);
        else await use(answer, agent, server);
      }),
    ),
  );
}
