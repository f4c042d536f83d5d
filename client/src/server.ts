import * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import type {
  ClientNotification,
  InitializationOptions,
  Params,
  RequestName,
  Result,
} from '../../server/src/protocol';
import { RepeatFilter } from './repeat-filter';

// By path, as a user may give agent files any language. The server knows which of these are ours.
const CANDIDATES = [
  '**/*.[mM][dD]',
  '**/*.{markdown,md.txt}',
  '**/settings{,.local}.json',
  '**/.subagent-lens.json',
];

/** The language server. It starts on the first request, and again if it dies. */
export class Server {
  readonly client: LanguageClient;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires after the pause that follows a change to any text, file or setting. */
  readonly onDidChange = this.changed.event;

  /** Fires when a `.claude` or `.claude-plugin` folder, or a file in one, is created. */
  readonly onDidCreateClaudeFile: vscode.Event<vscode.Uri>;

  constructor(context: vscode.ExtensionContext) {
    const module = context.asAbsolutePath('dist/server.js');
    const initializationOptions = (): InitializationOptions => ({
      isOwnClient: true,
      isTrusted: vscode.workspace.isTrusted,
      settings: vscode.workspace.getConfiguration().get('subagentLens'),
    });
    const packages = vscode.workspace.createFileSystemWatcher(
      '**/{.claude,.claude-plugin}{,/**}',
      false,
      true,
    );
    this.onDidCreateClaudeFile = packages.onDidCreate;
    const filter = new RepeatFilter();
    this.client = new LanguageClient(
      'subagentLens',
      'Subagent Lens',
      { module, transport: TransportKind.ipc },
      {
        documentSelector: CANDIDATES.map((pattern) => ({ scheme: 'file', pattern })),
        initializationOptions,
        middleware: { handleDiagnostics: filter.handleDiagnostics },
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- pushing spares each request a round trip
        synchronize: { configurationSection: 'subagentLens', fileEvents: packages },
      },
    );
    this.client.onNotification('subagentLens/changed', () => this.changed.fire());
    context.subscriptions.push(
      packages,
      filter,
      this.changed,
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.notify('lookAgain')),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.notify('trusted')),
    );
  }

  start(): Promise<void> {
    return this.client.start();
  }

  async request<Name extends RequestName>(
    name: Name,
    params: Params<Name>,
    token?: vscode.CancellationToken,
  ): Promise<Result<Name>> {
    await this.start();
    return this.client.sendRequest(`subagentLens/${name}`, params, ...(token ? [token] : []));
  }

  /** A server that has not started has nothing to learn. */
  notify(name: ClientNotification): void {
    if (this.client.isRunning()) void this.client.sendNotification(`subagentLens/${name}`);
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }
}
