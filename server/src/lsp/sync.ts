import { TextDocuments, TextDocumentSyncKind } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { isInside } from '../claude/paths';
import { asObject } from '../claude/syntax/json';
import { Watcher } from '../host/watcher';
import { toPath } from './convert';
import type { Feature } from './feature';
import type { Lens } from './lens';
import { Publisher } from './publisher';

const CLAUDE_FOLDER = /^.*?[\\/]\.claude(?:-plugin)?(?=$|[\\/])/;

const pathsOf = (folders: readonly { uri: string }[]): string[] =>
  folders.flatMap(({ uri }) => toPath(uri) ?? []);

/** Searches for packages again if a path is in one that has come since the last search. */
function noticePackages({ host, packages, workspaces }: Lens, paths: readonly string[]): void {
  const folders = [...new Set(paths.flatMap((path) => CLAUDE_FOLDER.exec(path)?.[0] ?? []))];
  for (const { root } of workspaces) {
    const isNew = (folder: string): boolean =>
      isInside(host, root, folder) && !packages.foldersIn(root).includes(folder);
    if (folders.some(isNew)) packages.start(root);
  }
}

function followTexts(lens: Lens, publisher: Publisher, lookAgain: () => void): void {
  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => {
    const path = toPath(document.uri);
    if (path === undefined) return;
    publisher.openUris.set(path, document.uri);
    lens.host.setText(path, document.getText());
    publisher.publishNow(path, document.version);
  });
  documents.onDidClose(({ document }) => {
    const path = toPath(document.uri);
    if (path === undefined) return;
    publisher.openUris.delete(path);
    lens.host.setText(path, undefined);
    publisher.publishSoon();
  });
  documents.onDidSave(({ document }) => {
    noticePackages(lens, pathsOf([document]));
    lookAgain();
  });
  documents.listen(lens.connection);
}

function followFolders(lens: Lens, publisher: Publisher): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- some editors send nothing else
  const { workspaceFolders, rootUri, capabilities } = lens.client;
  lens.setFolders(pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : [])));
  lens.connection.onInitialized(() => {
    publisher.publishSoon();
    if (!capabilities.workspace?.workspaceFolders) return;
    lens.connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = lens.workspaces
        .map(({ root }) => root)
        .filter((root) => !pathsOf(removed).includes(root));
      lens.setFolders([...kept, ...pathsOf(added)]);
      publisher.publishSoon();
    });
  });
}

/** Keeps the host in step with the editor and the disk, and the diagnostics with the host. */
export const sync = {
  capabilities: {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  },
  listen(lens) {
    const { connection, host } = lens;
    const publisher = new Publisher(lens);
    const watcher = new Watcher(host, () => publisher.publishSoon());
    // A change of a file's mode, or behind a link, may raise no event.
    const lookAgain = (): void => {
      host.refresh();
      publisher.publishSoon();
    };
    lens.packages.on('found', () => {
      if (host.refresh(({ question }) => question === 'claudeFolders')) publisher.publishSoon();
    });
    followTexts(lens, publisher, lookAgain);
    followFolders(lens, publisher);
    connection.onNotification('subagentLens/lookAgain', lookAgain);
    connection.onNotification('subagentLens/trusted', () => {
      lens.isTrusted = true;
    });
    connection.onDidChangeConfiguration(({ settings }) => {
      lens.settings = asObject(asObject(settings).subagentLens ?? lens.settings);
      publisher.publishSoon();
    });
    connection.onDidChangeWatchedFiles(({ changes }) => {
      const paths = pathsOf(changes);
      for (const path of paths) watcher.touch(path);
      noticePackages(lens, paths);
    });
  },
} satisfies Feature;
