import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { CLI } from './folder';
import { unmark } from './project';

/** Starts the built language server on a `folder()`, for one test. */
export async function startServer(place, initializeParams = {}) {
  const child = spawn(process.execPath, [CLI, 'lsp', '--stdio'], {
    env: place.env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  onTestFinished(() => {
    connection.dispose();
    child.kill();
  });

  const uriOf = (name) => URI.file(place.pathOf(name)).toString();
  /** The latest diagnostics, by URI. */
  const published = new Map();
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    published.set(uri, diagnostics),
  );
  connection.listen();
  const { capabilities } = await connection.sendRequest('initialize', {
    processId: process.pid,
    workspaceFolders: [{ uri: pathToFileURL(place.root).href, name: 'project' }],
    capabilities: {},
    ...initializeParams,
  });
  await connection.sendNotification('initialized', {});

  const versions = new Map();
  return {
    child,
    connection,
    capabilities,
    published,
    uriOf,
    request: (method, params?) => connection.sendRequest(method, params),
    /** Opens the file or changes its text. Gives the parameters of a request at the `‸`. */
    async type(name, marked = place.read(name)) {
      const { text, cursor = 0 } = unmark(marked);
      const [uri, version] = [uriOf(name), (versions.get(name) ?? 0) + 1];
      versions.set(name, version);
      await (version === 1
        ? connection.sendNotification('textDocument/didOpen', {
            textDocument: { uri, version, text, languageId: 'markdown' },
          })
        : connection.sendNotification('textDocument/didChange', {
            textDocument: { uri, version },
            contentChanges: [{ text }],
          }));
      return {
        textDocument: { uri },
        position: TextDocument.create(uri, '', 0, text).positionAt(cursor),
      };
    },
    /** Waits until the file's diagnostics pass an assertion. */
    expectDiagnostics: (name, assertion) =>
      vi.waitFor(() => assertion(published.get(uriOf(name)) ?? []), {
        timeout: 20_000,
        interval: 10,
      }),
  };
}
