// Markdown has quick suggestions off, and VS Code takes no letter as a trigger character. So when a
// word begins, we ask the server whether it has anything to offer there, and open the list.
import * as vscode from 'vscode';
import type { Server } from './server';

/** Where the cursor stands after the change, if that is the first letter of a word. */
function afterFirstLetter({
  document,
  contentChanges: [change, ...others],
  reason,
}: vscode.TextDocumentChangeEvent): vscode.Position | undefined {
  const isTyped = reason === undefined && others.length === 0;
  if (!change || !isTyped || !/^[a-z.]$/i.test(change.text)) return undefined;
  const { start } = change.range;
  const previous = document.lineAt(start).text.charAt(start.character - 1);
  return /\w/.test(previous) ? undefined : start.translate(0, 1);
}

async function suggestWhileTyping(
  server: Server,
  event: vscode.TextDocumentChangeEvent,
): Promise<void> {
  const { document } = event;
  const editor = vscode.window.activeTextEditor;
  const position = afterFirstLetter(event);
  if (!position || editor?.document !== document || !server.client.isRunning()) return;
  if (!document.fileName.endsWith('.md')) return;
  if (!vscode.workspace.getConfiguration('editor', document).get('suggestOnTriggerCharacters'))
    return;

  const params = server.client.code2ProtocolConverter.asTextDocumentPositionParams(
    document,
    position,
  );
  if (!(await server.request('hasSuggestions', params))) return;
  const typedSince = document.getText(new vscode.Range(position, editor.selection.active));
  if (vscode.window.activeTextEditor === editor && /^[\w./-]*$/.test(typedSince))
    await vscode.commands.executeCommand('editor.action.triggerSuggest', { auto: true });
}

export function registerSuggestions(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.workspace.onDidChangeTextDocument((event) => suggestWhileTyping(server, event)),
  );
}
