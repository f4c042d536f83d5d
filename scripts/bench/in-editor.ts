// Runs in the extension host, and so times each feature with VS Code's own share.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { interleaved, medianTime, timed } from './measure';

const EXTENSION = 'subagent-lens.subagent-lens';
const START_UP_MILLISECONDS = 5000;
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

/** The extension is active before we can look, so this loads its bundle once more. */
async function timeLoading({ extensionUri }: vscode.Extension<unknown>): Promise<number> {
  const bundle = vscode.Uri.joinPath(extensionUri, 'dist/extension.js').fsPath;
  const load = createRequire(bundle);
  Reflect.deleteProperty(load.cache, bundle);
  return timed(() => Promise.resolve(load(bundle)));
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
  await extension.activate();
  await sleep(START_UP_MILLISECONDS);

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
    await sleep(START_UP_MILLISECONDS / ROUNDS);
    const typed = (): Thenable<boolean> =>
      editor.edit((builder) => builder.insert(new vscode.Position(4, 7), 'x'));
    return timed(() => Promise.all([nextDiagnostics(uri), typed()]));
  }
  const times = {
    'loading the extension': await timeLoading(extension),
    'edit to diagnostics': (await interleaved(ROUNDS, [edit]))[0],
    completion: await ask('CompletionItem', 3, 9),
    hover: await ask('Hover', 3, 9),
    definition: await ask('Definition', 3, 22),
    rename: await ask('DocumentRename', 1, 8, 'renamed'),
  };
  writeFileSync(process.env.SUBAGENT_LENS_TIMES ?? '', JSON.stringify(times));
}
