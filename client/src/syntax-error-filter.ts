import * as vscode from 'vscode';
import type { HandleDiagnosticsSignature } from 'vscode-languageclient';

const JSON_SOURCES = ['json', 'jsonc'];

const hasSyntaxError = (uri: vscode.Uri): boolean =>
  vscode.languages
    .getDiagnostics(uri)
    .some(
      ({ source = '', severity }) =>
        JSON_SOURCES.includes(source) && severity === vscode.DiagnosticSeverity.Error,
    );

/**
 * VS Code reports broken JSON in an open file, and no extension can stop it. For as long as it does
 * so in our configuration file, this holds back our finding of the same mistake.
 */
export class SyntaxErrorFilter implements vscode.Disposable {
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
    let wasHeldBack: boolean | undefined;
    const update = (): void => {
      const isHeldBack = hasSyntaxError(uri);
      // Showing is itself a change of diagnostics, and would come back here without end.
      if (isHeldBack !== wasHeldBack) show(uri, isHeldBack ? [] : diagnostics);
      wasHeldBack = isHeldBack;
    };
    this.updates.set(String(uri), update);
    update();
  };

  dispose(): void {
    this.listener.dispose();
  }
}
