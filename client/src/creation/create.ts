import * as vscode from 'vscode';
import type { Result } from '../../../server/src/protocol';
import { applyChanges } from '../apply-changes';
import { showMessage } from '../messages';
import type { Server } from '../server';
import { closePrompt, plain } from './prompts';
import { Wizard } from './wizard';

type Creation = Exclude<Result<'planNewAgent'>, { refusal: string }>;

/** Makes the files and opens the first agent. Gives whether it could. */
export async function create(server: Server, { changes, uris: [uri] }: Creation): Promise<boolean> {
  if (!(await applyChanges(server, changes))) return false;
  if (uri) await vscode.window.showTextDocument(vscode.Uri.parse(uri), { preview: false });
  return true;
}

export async function newAgent(server: Server, wizard = new Wizard(server)): Promise<void> {
  if (!(await wizard.run().finally(closePrompt))) return;
  const { folder, answers } = wizard;
  const plan = await server.request('planNewAgent', { folder, answers });
  if (!('refusal' in plan) && (await create(server, plan))) {
    if (plan.notes.length > 0) void showMessage('information', plain(plan.notes.join(' ')));
    return;
  }
  const reason = 'refusal' in plan ? plain(plan.refusal) : 'The agent was not created.';
  if (await showMessage('error', reason, 'Change Answers')) await newAgent(server, wizard);
}
