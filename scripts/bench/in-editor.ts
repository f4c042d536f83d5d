// Runs in the extension host, and so times each feature with VS Code's own share.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { interleaved, medianTime, timed } from './measure';

const EXTENSION = 'subagent-lens.subagent-lens';
/** For the editor, and then the server, to end the work of their start. */
const SETTLING_MILLISECONDS = 3000;
const TYPING_PAUSE_MILLISECONDS = 450;
const ROUNDS = 11;

function nextDiagnostics(uri: vscode.Uri): Promise<void> {
  return new Promise((resolve) => {
    const listener = vscode.languages.onDidChangeDiagnostics(({ uris }) => {
      if (!uris.some(({ path }) => path === uri.path)) return;
      listener.dispose();
      resolve();
    });
  });
}

/** Both times count from the same moment, and so hold the loading of the bundle. */
async function timeActivation(
  extension: vscode.Extension<unknown>,
  uri: vscode.Uri,
): Promise<Record<string, number>> {
  if (extension.isActive) throw new Error('The extension became active before it was timed.');
  const [diagnostics, activation] = await Promise.all([
    timed(() => nextDiagnostics(uri)),
    timed(async () => extension.activate()),
  ]);
  return { activation, 'activation to first diagnostics': diagnostics };
}

export async function run(): Promise<void> {
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  const extension = vscode.extensions.getExtension(EXTENSION);
  if (!folder || !extension) throw new Error('The project or the extension is missing.');
  const uri = vscode.Uri.joinPath(folder.uri, '.claude/agents/edited.md');
  const text =
    '---\nname: edited\ndescription: Reviews.\ntools: Read, Agent(agent-1)\ncolor: re\n---\n';
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  const editor = await vscode.window.showTextDocument(uri);
  await sleep(SETTLING_MILLISECONDS);
  const start = await timeActivation(extension, uri);
  await sleep(SETTLING_MILLISECONDS);

  const ask = (
    provider: string,
    line: number,
    character: number,
    ...more: unknown[]
  ): Promise<number> =>
    medianTime(ROUNDS, async () =>
      vscode.commands.executeCommand(
        `vscode.execute${provider}Provider`,
        uri,
        new vscode.Position(line, character),
        ...more,
      ),
    );
  async function edit(): Promise<number> {
    await sleep(TYPING_PAUSE_MILLISECONDS);
    const typed = (): Thenable<boolean> =>
      editor.edit((builder) => builder.insert(new vscode.Position(4, 7), 'x'));
    return timed(() => Promise.all([nextDiagnostics(uri), typed()]));
  }
  const times = {
    ...start,
    'edit to diagnostics': (await interleaved(ROUNDS, [edit]))[0],
    completion: await ask('CompletionItem', 3, 9),
    hover: await ask('Hover', 3, 9),
    definition: await ask('Definition', 3, 22),
    rename: await ask('DocumentRename', 1, 8, 'renamed'),
  };
  writeFileSync(process.env.SUBAGENT_LENS_TIMES ?? '', JSON.stringify(times));
}
