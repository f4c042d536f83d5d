import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { WorkspaceEdit } from 'vscode-languageclient';
import { showMessage } from './messages';
import type { Server } from './server';

/** What the server's `toEditorChanges` gives. */
interface EditorChanges {
  readonly edit: WorkspaceEdit;
}

export const unsavedFiles = (): Set<string> =>
  new Set(
    vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty).map(({ uri }) => String(uri)),
  );

/** The files whose text the edit changes, each with where it was before and where it ends up. */
function editedFiles({ edit }: EditorChanges): { before: string; after: string }[] {
  const changes = edit.documentChanges ?? [];
  const moves = changes.filter((change) => 'newUri' in change);
  const edited = changes.flatMap((each) => ('textDocument' in each ? each.textDocument.uri : []));
  return [...new Set(edited)].map((uri) => ({
    before: moves.find(({ newUri }) => newUri === uri)?.oldUri ?? uri,
    after: moves.find(({ oldUri }) => oldUri === uri)?.newUri ?? uri,
  }));
}

/**
 * Makes the changes as one step that Undo takes back, and saves them. A file that had other
 * unsaved edits stays unsaved, and the user is told. Gives whether the changes were made.
 */
export async function applyChanges(server: Server, changes: EditorChanges): Promise<boolean> {
  const unsaved = unsavedFiles();
  // VS Code sends what such an edit deletes to the trash, and refuses to overwrite a file.
  const edit = await server.client.protocol2CodeConverter.asWorkspaceEdit(changes.edit);
  if (!(await vscode.workspace.applyEdit(edit))) {
    // An annotated edit goes through a preview, where the user may have discarded it.
    if (changes.edit.changeAnnotations) void showMessage('information', 'Nothing was changed.');
    else void showMessage('error', 'VS Code could not make the change. A file may be read-only.');
    return false;
  }
  for (const { before, after } of editedFiles(changes)) {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(after));
    const name = basename(document.fileName);
    if (unsaved.has(before)) {
      void showMessage('warning', `${name} has other unsaved edits. Save it to apply the change.`);
    } else if (document.isDirty && !(await document.save())) {
      void showMessage('error', `${name} was changed but could not be saved.`);
      return false;
    }
  }
  server.notify('lookAgain');
  return true;
}
