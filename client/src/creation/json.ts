// To and from the JSON of `claude --agents`.
import * as vscode from 'vscode';
import type { AgentRef } from '../../../server/src/protocol';
import { isConfirmed, plain, showMessage } from '../messages';
import type { Server } from '../server';
import { create } from './create';
import { closePrompt, type Outcome, pickOne } from './prompts';

export async function copyAsJson(server: Server, agent: AgentRef): Promise<void> {
  const exported = await server.request('exportJson', agent);
  if ('refusal' in exported) return void showMessage('warning', exported.refusal);
  const { json, notes, secretWarning } = exported;
  const question = 'Copy it all the same?';
  if (secretWarning && !(await isConfirmed(question, [plain(secretWarning)], 'Copy'))) return;
  await vscode.env.clipboard.writeText(json);
  void showMessage('information', plain(['Copied.', ...notes].join(' ')));
}

async function readChosenFile(): Promise<string | undefined> {
  const [uri] =
    (await vscode.window.showOpenDialog({
      filters: { JSON: ['json'] },
      openLabel: 'Import',
      defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
    })) ?? [];
  return uri && (await vscode.workspace.openTextDocument(uri)).getText();
}

type Reader = () => Thenable<string | undefined>;

async function askSourceAndScope(
  server: Server,
): Promise<Outcome<{ read: Reader; folder: string }>> {
  const frame = { title: 'Import from --agents JSON', totalSteps: 2 };
  const sources = [
    { label: 'Clipboard', value: () => vscode.env.clipboard.readText() },
    { label: 'File…', value: readChosenFile },
  ];
  const source = await pickOne<Reader>({ ...frame, step: 1 }, 'Where the JSON is', sources);
  if (typeof source === 'string') return source;
  const scopes = await server.request('creationScopes', undefined);
  const scope = await pickOne({ ...frame, step: 2 }, 'Where the agents go', scopes);
  if (scope === 'back') return askSourceAndScope(server);
  return scope === 'cancel' ? scope : { value: { read: source.value, folder: scope.value } };
}

export async function importJson(server: Server): Promise<void> {
  const outcome = await askSourceAndScope(server).finally(closePrompt);
  if (typeof outcome === 'string') return;
  const { read, folder } = outcome.value;
  const text = await read();
  if (text === undefined) return;
  const plan = await server.request('planImport', { folder, text });
  if ('refusal' in plan) return void showMessage('error', plain(plan.refusal));
  const agents = plan.uris.length === 1 ? 'this agent' : `these ${plan.uris.length} agents`;
  const notes = plan.notes.map(plain);
  if (notes.length > 0 && !(await isConfirmed(`Import ${agents}?`, notes, 'Import'))) return;
  await create(server, plan);
}
