// Markdown has quick suggestions off, and VS Code takes no letter as a trigger character. So where a
// word or a value begins, we ask the server whether it has anything to offer, and open the list.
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
  const previous = document
    .getText(new vscode.Range(start.with({ character: 0 }), start))
    .slice(-1);
  return /\w/.test(previous) ? undefined : start.translate(0, 1);
}

/** The cursor, if a command such as a snippet's Tab took it to a key that has no value yet. */
function atEmptyValue({
  kind,
  textEditor: { document, selection },
}: vscode.TextEditorSelectionChangeEvent): vscode.Position | undefined {
  if (kind !== vscode.TextEditorSelectionChangeKind.Command || !selection.isEmpty) return undefined;
  const { text, range } = document.lineAt(selection.active);
  return text.endsWith(': ') && selection.active.isEqual(range.end) ? range.end : undefined;
}

async function suggestAt(
  server: Server,
  document: vscode.TextDocument,
  position: vscode.Position | undefined,
): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!position || editor?.document !== document || !document.fileName.endsWith('.md')) return;
  const settings = vscode.workspace.getConfiguration('editor', document);
  if (!server.client.isRunning() || !settings.get('suggestOnTriggerCharacters')) return;

  const converter = server.client.code2ProtocolConverter;
  const params = converter.asTextDocumentPositionParams(document, position);
  if (!(await server.request('hasSuggestions', params))) return;
  const typedSince = document.getText(new vscode.Range(position, editor.selection.active));
  if (vscode.window.activeTextEditor === editor && /^[\w./-]*$/.test(typedSince))
    await vscode.commands.executeCommand('editor.action.triggerSuggest', { auto: true });
}

export function registerSuggestions(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.workspace.onDidChangeTextDocument((event) =>
      suggestAt(server, event.document, afterFirstLetter(event)),
    ),
    vscode.window.onDidChangeTextEditorSelection((event) =>
      suggestAt(server, event.textEditor.document, atEmptyValue(event)),
    ),
  );
}
