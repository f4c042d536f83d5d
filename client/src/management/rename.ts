// Not the editor's own command, which leaves a rename unsaved if it changes one file only.
import * as vscode from 'vscode';
import { PrepareRenameRequest, RenameRequest } from 'vscode-languageclient';
import type { TextDocumentPositionParams } from 'vscode-languageclient';
import { applyChanges } from '../apply-changes';
import { plain, showMessage } from '../messages';
import type { Server } from '../server';

async function askAndRename(server: Server, place: TextDocumentPositionParams): Promise<void> {
  const { client } = server;
  const current = await client.sendRequest(PrepareRenameRequest.type, place);
  if (!current || !('placeholder' in current)) throw new Error('This agent has no name yet.');
  const value = current.placeholder;
  const options = { title: `Rename ${value}`, prompt: 'The new name', value };
  const newName = (await vscode.window.showInputBox(options))?.trim();
  if (newName === undefined || newName === value) return;
  const edit = await client.sendRequest(RenameRequest.type, { ...place, newName });
  if (edit?.documentChanges?.length) await applyChanges(server, { edit });
}

/** Renames the agent whose name is at this place, with all that refers to it. */
export function rename(server: Server, place: TextDocumentPositionParams): Promise<void> {
  // The protocol gives a refusal as an error.
  return askAndRename(server, place).catch((error: unknown) => {
    void showMessage('warning', plain((error as Error).message));
  });
}
