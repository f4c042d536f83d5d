import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { HandleDiagnosticsSignature } from 'vscode-languageclient';

/** A syntax error has the language as its source, and a schema's finding has none. */
const JSON_SOURCES = ['json', 'jsonc', undefined];

function withoutRepeats(uri: vscode.Uri, ours: vscode.Diagnostic[]): vscode.Diagnostic[] {
  const theirs = vscode.languages
    .getDiagnostics(uri)
    .filter(({ source }) => JSON_SOURCES.includes(source));
  // Two parsers may place one syntax error apart, and it is then our only finding.
  if (theirs.some(({ severity }) => severity === vscode.DiagnosticSeverity.Error)) return [];
  return ours.filter(({ range }) => !theirs.some((each) => each.range.intersection(range)));
}

/**
 * In an open JSON file VS Code reports broken syntax, and what fails the file's own `$schema`. No
 * extension can stop that, so in our configuration file this holds back what would repeat it.
 */
export class RepeatFilter implements vscode.Disposable {
  private readonly updates = new Map<string, () => void>();
  private readonly listener = vscode.languages.onDidChangeDiagnostics(({ uris }) => {
    for (const uri of uris) this.updates.get(String(uri))?.();
  });

  readonly handleDiagnostics = (
    uri: vscode.Uri,
    diagnostics: vscode.Diagnostic[],
    show: HandleDiagnosticsSignature,
  ): void => {
    if (!uri.path.endsWith('/.subagent-lens.json')) return show(uri, diagnostics);
    let shown: vscode.Diagnostic[] | undefined;
    const update = (): void => {
      const wanted = withoutRepeats(uri, diagnostics);
      // Showing is itself a change of diagnostics, and would come back here without end.
      if (!isDeepStrictEqual(wanted, shown)) show(uri, wanted);
      shown = wanted;
    };
    this.updates.set(String(uri), update);
    update();
  };

  dispose(): void {
    this.listener.dispose();
  }
}
