import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  createProtocolConnection,
  type Position,
  type ProtocolConnection,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import { ROOT } from '../editor/checkout';
import type { Sandbox } from '../editor/sandbox';
import { YAML_SERVER } from './peers';

export interface Contestant {
  readonly args: readonly string[];
  readonly file: string;
  readonly languageId: string;
  /** The file's text for this frontmatter. */
  readonly wrap: (yaml: string) => string;
}

export const OURS: Contestant = {
  args: [join(ROOT, 'dist/server.js'), '--stdio'],
  file: '.claude/agents/edited.md',
  languageId: 'markdown',
  wrap: (yaml) => `---\n${yaml}---\n\n${'Review the change, line by line.\n'.repeat(200)}`,
};

/** A comment takes the place of the fence, so that positions are the same for both. */
export const PEER: Contestant = {
  args: [YAML_SERVER, '--stdio'],
  file: 'edited.yaml',
  languageId: 'yaml',
  wrap: (yaml) => `#\n${yaml}`,
};

const PEER_SETTINGS = {
  validate: true,
  hover: true,
  completion: true,
  schemaStore: { enable: false },
  kubernetesCRDStore: { enable: false },
  schemas: { [pathToFileURL(join(ROOT, 'schemas/agent.schema.json')).href]: PEER.file },
};

/** A language server in a process of its own, with one open file. */
export class LanguageServer {
  readonly uri: string;
  private readonly child: ChildProcess;
  private readonly connection: ProtocolConnection;
  private readonly events = new EventEmitter();
  private version = 0;

  constructor(
    private readonly contestant: Contestant,
    private readonly sandbox: Sandbox,
  ) {
    const child = spawn(process.execPath, contestant.args, { env: sandbox.env });
    this.child = child;
    this.uri = pathToFileURL(join(sandbox.project, contestant.file)).href;
    this.connection = createProtocolConnection(child.stdout, child.stdin);
    this.connection.onRequest(
      'workspace/configuration',
      ({ items }: { items: { section: string }[] }) =>
        items.map(({ section }) => (section === 'yaml' ? PEER_SETTINGS : {})),
    );
    this.connection.onNotification(
      'textDocument/publishDiagnostics',
      (params: PublishDiagnosticsParams) => {
        if (params.uri === this.uri) this.events.emit('diagnostics');
      },
    );
    this.connection.onNotification('subagentLens/changed', () => void this.events.emit('settled'));
    this.connection.listen();
  }

  /** Resolves when the file's first diagnostics are there. */
  async start(yaml: string): Promise<void> {
    const { connection, contestant, uri } = this;
    await connection.sendRequest('initialize', {
      processId: process.pid,
      workspaceFolders: [{ uri: pathToFileURL(this.sandbox.project).href, name: 'project' }],
      // As VS Code has them.
      capabilities: {
        textDocument: {
          completion: { completionList: { itemDefaults: ['editRange', 'insertTextMode'] } },
        },
        workspace: {
          configuration: true,
          workspaceEdit: { documentChanges: true, resourceOperations: ['rename'] },
        },
      },
      initializationOptions: { isOwnClient: true },
    });
    await connection.sendNotification('initialized', {});
    const textDocument = {
      uri,
      version: ++this.version,
      languageId: contestant.languageId,
      text: contestant.wrap(yaml),
    };
    await Promise.all([
      once(this.events, 'diagnostics'),
      connection.sendNotification('textDocument/didOpen', { textDocument }),
    ]);
  }

  /** Resolves when our server has read all files. */
  async settled(): Promise<void> {
    await once(this.events, 'settled');
  }

  /** Resolves when the new text's diagnostics are there. */
  async edit(yaml: string): Promise<void> {
    const change = {
      textDocument: { uri: this.uri, version: ++this.version },
      contentChanges: [{ text: this.contestant.wrap(yaml) }],
    };
    await Promise.all([
      once(this.events, 'diagnostics'),
      this.connection.sendNotification('textDocument/didChange', change),
    ]);
  }

  request(method: string, params: object): Promise<unknown> {
    return this.connection.sendRequest(method, params);
  }

  requestAt(method: string, position: Position, more: object = {}): Promise<unknown> {
    return this.request(`textDocument/${method}`, {
      textDocument: { uri: this.uri },
      position,
      ...more,
    });
  }

  residentMegabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.child.pid)])) / 1024;
  }

  async stop(): Promise<void> {
    this.connection.dispose();
    this.child.kill();
    await once(this.child, 'exit');
  }
}
