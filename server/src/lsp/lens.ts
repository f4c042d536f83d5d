import type {
  Connection,
  InitializeParams,
  TextDocumentPositionParams,
} from 'vscode-languageserver';
import { type Agent, builtInAgents } from '../claude/agents/agent';
import { holds, originsOf } from '../claude/agents/origins';
import { isInside } from '../claude/paths';
import { projectRoot, type Workspace } from '../claude/session';
import { asObject, type JsonObject } from '../claude/syntax/json';
import { offsetAt } from '../claude/syntax/lines';
import { type Document, documentAt } from '../claude/workspace/documents';
import { startSession } from '../claude/workspace/sessions';
import { realDisk } from '../host/disk';
import { PackageSearch } from '../host/package-search';
import { hostOfThisMachine } from '../host/this-machine';
import { toPath } from './convert';

/** How the client names an agent: by its file, or by name if it is built in. */
export interface AgentRef {
  /** The agent's file. For a built-in agent, the workspace folder that it is seen from. */
  readonly uri: string;
  readonly builtIn?: string;
}

/** What the features of one server share. */
export class Lens {
  readonly packages = new PackageSearch(realDisk);
  readonly host = hostOfThisMachine(this.packages);
  /** One for each workspace folder. */
  workspaces: readonly Workspace[] = [];
  /** The editor's `subagentLens` settings. */
  settings: JsonObject;
  /** Only in a trusted workspace do we run a program, or change a file's mode or encoding. */
  isTrusted: boolean;
  /** Our own VS Code client is on the other side, with its commands. */
  readonly hasOwnClient: boolean;
  /** Stands in while no folder is open. */
  private readonly homeWorkspace: Workspace;
  private readonly settledListeners: (() => void)[] = [];

  constructor(
    readonly connection: Connection,
    readonly client: InitializeParams,
  ) {
    const options = asObject(client.initializationOptions);
    this.settings = asObject(options.settings);
    this.isTrusted = options.isTrusted !== false;
    this.hasOwnClient = options.isOwnClient === true;
    this.homeWorkspace = this.createWorkspace(this.host.home);
  }

  setFolders(roots: readonly string[]): void {
    this.workspaces = roots.map(
      (root) => this.workspaces.find((known) => known.root === root) ?? this.createWorkspace(root),
    );
  }

  /** The workspace that a file is seen from: the innermost around it, else one that reads it. */
  workspaceOf(path: string): Workspace {
    const { host, workspaces } = this;
    const [innermost] = workspaces
      .filter(({ root }) => isInside(host, root, path))
      .sort((one, other) => other.root.length - one.root.length);
    return (
      innermost ??
      workspaces.find((each) =>
        originsOf(startSession(each)).some((origin) => holds(origin, path)),
      ) ??
      workspaces.find((each) => isInside(host, projectRoot(startSession(each)), path)) ??
      workspaces[0] ??
      this.homeWorkspace
    );
  }

  documentAt(uri: string): Document | undefined {
    const path = toPath(uri);
    return path === undefined ? undefined : documentAt(this.workspaceOf(path), path);
  }

  /** The file and offset that a request is about, if the file is one of ours. */
  cursorAt({
    textDocument,
    position,
  }: TextDocumentPositionParams): { document: Document; offset: number } | undefined {
    const document = this.documentAt(textDocument.uri);
    return document && { document, offset: offsetAt(document.source, position) };
  }

  agentAt({ uri, builtIn }: AgentRef): Agent | undefined {
    if (builtIn !== undefined) {
      const session = startSession(this.workspaceOf(toPath(uri) ?? ''));
      return builtInAgents(session).find(({ name }) => name === builtIn);
    }
    const document = this.documentAt(uri);
    return document?.kind === 'agent' ? document.agent : undefined;
  }

  /** Resolves when every package is known. What changes files in several must wait for that. */
  packagesFound(): Promise<void> {
    return this.packages.finished(this.workspaces.map(({ root }) => root));
  }

  /** Listens for the pause after a change to any text, file or setting. */
  onSettled(listener: () => void): void {
    this.settledListeners.push(listener);
  }

  announceSettled(): void {
    for (const listener of this.settledListeners) listener();
  }

  private createWorkspace(root: string): Workspace {
    const { host } = this;
    return { host, root, platform: host.platform, isProjectOnly: false, looseFiles: [] };
  }
}
