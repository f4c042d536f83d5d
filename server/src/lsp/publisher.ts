import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { rangeOf } from '../claude/syntax/lines';
import { type Document, documentAt, isUsersOwn } from '../claude/workspace/documents';
import { documentsOf } from '../claude/workspace/inventory';
import { findingsOf, firstFindingsOf } from '../rules/check';
import { type Finding, SEVERITIES } from '../rules/rule';
import { toLocation, toUri } from './convert';
import { withFading } from './fading';
import type { Lens } from './lens';

const PAUSE_MILLISECONDS = 150;
/** The longest that a request waits behind the other files' checks. */
const SLICE_MILLISECONDS = 4;
const RULE_PAGES = join(__dirname, '..', 'docs', 'rules');

export function toDiagnostic({ host }: Lens, finding: Finding): Diagnostic {
  const { source, code, severity, message, related } = finding;
  return {
    range: rangeOf(source, finding),
    severity: (SEVERITIES.indexOf(severity) + 1) as DiagnosticSeverity,
    code,
    codeDescription: { href: toUri(join(RULE_PAGES, `${code}.md`)) },
    source: 'subagent-lens',
    message,
    relatedInformation: related?.map((each) => ({
      location: toLocation(host, each.place),
      message: each.message,
    })),
  };
}

/** Sends an edited file's findings at once, and after a pause those of others that have changed. */
export class Publisher {
  /** The files that are open, with the client's own spelling of their URIs. */
  readonly openUris = new Map<string, string>();
  private readonly sent = new Map<
    string,
    { findings: readonly Finding[]; json: string; wasOpen: boolean }
  >();
  private hasReadAll = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly lens: Lens) {}

  publishNow(path: string, version: number): void {
    const document = this.documentAt(path);
    if (document)
      this.send(path, this.hasReadAll ? findingsOf(document) : firstFindingsOf(document), version);
    this.publishSoon();
  }

  publishSoon(): void {
    clearTimeout(this.timer);
    const timer = setTimeout(() => {
      this.sweep(() => this.timer !== timer).catch((error: unknown) => this.log(error));
    }, PAUSE_MILLISECONDS);
    this.timer = timer;
  }

  private documentAt(path: string): Document | undefined {
    return documentAt(this.lens.workspaceOf(path), path);
  }

  private async sweep(isOutdated: () => boolean): Promise<void> {
    const own = this.lens.workspaces.flatMap(documentsOf).filter(isUsersOwn);
    this.hasReadAll = true;
    this.lens.announceSettled();
    const due = new Set([...this.openUris.keys(), ...own.map(({ source }) => source.path)]);
    let sliceStart = performance.now();
    for (const path of new Set([...due, ...this.sent.keys()])) {
      try {
        const document = due.has(path) ? this.documentAt(path) : undefined;
        this.send(path, document ? findingsOf(document) : []);
      } catch (error) {
        this.log(error);
      }
      if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
      await nextTurn();
      if (isOutdated()) return;
      sliceStart = performance.now();
    }
  }

  private send(path: string, findings: readonly Finding[], version?: number): void {
    const before = this.sent.get(path);
    const openUri = this.openUris.get(path);
    if (openUri === undefined && before?.findings === findings && !before.wasOpen) return;
    const found = findings.map((finding) => toDiagnostic(this.lens, finding));
    const diagnostics = openUri === undefined ? found : withFading(this.lens, openUri, found);
    const json = JSON.stringify(diagnostics);
    if (diagnostics.length > 0)
      this.sent.set(path, { findings, json, wasOpen: openUri !== undefined });
    else this.sent.delete(path);
    if (version === undefined && json === (before?.json ?? '[]')) return;
    const uri = openUri ?? toUri(path);
    void this.lens.connection.sendDiagnostics({ uri, version, diagnostics });
  }

  private log(error: unknown): void {
    this.lens.connection.console.error(
      error instanceof Error ? String(error.stack) : String(error),
    );
  }
}
