import * as vscode from 'vscode';
import type { Result } from '../../../server/src/protocol';
import { applyChanges } from '../apply-changes';
import type { Server } from '../server';

type Creation = Exclude<Result<'planNewAgent'>, { refusal: string }>;

/** Makes the files and opens the first agent. Gives whether it could. */
export async function create(server: Server, { changes, uris: [uri] }: Creation): Promise<boolean> {
  if (!(await applyChanges(server, changes))) return false;
  if (uri) await vscode.window.showTextDocument(vscode.Uri.parse(uri), { preview: false });
  return true;
}
