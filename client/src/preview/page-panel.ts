import * as vscode from 'vscode';
import type { Server } from '../server';
import type { PageMessage, Source, Viewpoint } from './messages';

interface PageOptions<Data> {
  /** Of its script and style sheet in dist/pages. */
  readonly name: 'preview' | 'comparison';
  readonly title: string;
  readonly column: vscode.ViewColumn;
  readonly load: (viewpoint: Viewpoint) => Promise<Data>;
  readonly onMessage: (message: PageMessage) => unknown;
}

function shell(webview: vscode.Webview, folder: vscode.Uri, name: string): string {
  const url = (suffix: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, name + suffix)).toString();
  const policy = [
    "default-src 'none'",
    `script-src ${webview.cspSource}`,
    `style-src ${webview.cspSource}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="stylesheet" href="${url('.css')}" />
  </head>
  <body><script src="${url('.js')}"></script></body>
</html>`;
}

/** A page that shows the server's answer to one request, and asks again after each change. */
export class PagePanel<Data> {
  readonly panel: vscode.WebviewPanel;
  private viewpoint: Viewpoint = {};
  private requests = 0;

  constructor(
    context: vscode.ExtensionContext,
    server: Server,
    private readonly options: PageOptions<Data>,
  ) {
    const { name, title, column } = options;
    const folder = vscode.Uri.joinPath(context.extensionUri, 'dist', 'pages');
    this.panel = vscode.window.createWebviewPanel(
      `subagentLens.${name}`,
      title,
      { viewColumn: column, preserveFocus: column === vscode.ViewColumn.Beside },
      {
        enableScripts: true,
        enableForms: false,
        enableFindWidget: true,
        retainContextWhenHidden: true,
        localResourceRoots: [folder],
      },
    );
    this.panel.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'icon.svg');
    const { webview } = this.panel;
    const listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message: PageMessage) => this.receive(message)),
      server.onDidChange(() => this.panel.visible && this.refresh()),
      this.panel.onDidChangeViewState(() => this.panel.visible && this.refresh()),
    );
    this.panel.onDidDispose(() => {
      this.requests++;
      listeners.dispose();
    });
    webview.html = shell(webview, folder, name);
  }

  async refresh(): Promise<void> {
    const request = ++this.requests;
    const data = await this.options.load(this.viewpoint);
    if (request === this.requests) await this.panel.webview.postMessage({ data });
  }

  private receive(message: PageMessage): unknown {
    if (message.kind === 'open') return this.open(message.source);
    if (message.kind === 'view') this.viewpoint = { ...this.viewpoint, ...message.viewpoint };
    const isAboutData = message.kind === 'view' || message.kind === 'ready';
    return isAboutData ? this.refresh() : this.options.onMessage(message);
  }

  /** In another column, so that the page stays in sight. */
  private open({ file, range }: Pick<Source, 'file'> & Partial<Source>): unknown {
    const other = vscode.window.tabGroups.all.find(
      ({ viewColumn }) => viewColumn !== this.panel.viewColumn,
    );
    const { start, end } = range ?? {};
    return vscode.window.showTextDocument(vscode.Uri.file(file), {
      viewColumn: other?.viewColumn ?? vscode.ViewColumn.Beside,
      selection:
        start && end && new vscode.Range(start.line, start.character, end.line, end.character),
    });
  }
}
