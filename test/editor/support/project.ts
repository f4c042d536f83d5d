// The copy of examples/ that the extension-host suite has open. All test files share it.
import * as vscode from 'vscode';

/** A file by its path in the project, or in the home folder if that starts with `~/`. */
export function uriOf(path: string) {
  return path.startsWith('~/')
    ? vscode.Uri.joinPath(vscode.Uri.file(process.env.HOME), path.slice(2))
    : vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, path);
}

export const write = (path: string, text: string) =>
  vscode.workspace.fs.writeFile(uriOf(path), Buffer.from(text));

/** The text on the disk. */
export const read = async (path: string) =>
  Buffer.from(await vscode.workspace.fs.readFile(uriOf(path))).toString();

export const remove = (path: string) =>
  vscode.workspace.fs.delete(uriOf(path), { recursive: true });

export const open = (path: string) => vscode.window.showTextDocument(uriOf(path));

/** What the providers of one kind, such as `Hover`, say of a file. */
export const ask = (provider, path, ...rest) =>
  vscode.commands.executeCommand(`vscode.execute${provider}Provider`, uriOf(path), ...rest);

export async function closeAllWithoutSaving() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}

/** The codes of our findings in a file. */
export const findingCodes = (path: string) =>
  vscode.languages
    .getDiagnostics(uriOf(path))
    .filter(({ source }) => source === 'subagent-lens')
    .map(({ code }) => code.value);
