import * as vscode from 'vscode';
import type { AgentRow } from './rows';

const PROBLEMS_SCHEME = 'subagent-lens-problems';

/** No dots: on a tab, a dot means unsaved edits. */
const STATUS_BADGES = { active: '@', shadowed: '◇', denied: '⊘', skipped: '✕' };

export const colorOf = ({ color }: AgentRow): vscode.ThemeColor | undefined =>
  color === null ? undefined : new vscode.ThemeColor(`subagentLens.${color}`);

/**
 * Gives a row its count of problems. The file's own URI would not do: that shows only what is in
 * Problems, where an installed plugin's findings are not.
 */
export function problemsUri({ errors, warnings }: AgentRow): vscode.Uri | undefined {
  if (errors + warnings === 0) return undefined;
  const path = errors > 0 ? 'list.errorForeground' : 'list.warningForeground';
  return vscode.Uri.from({ scheme: PROBLEMS_SCHEME, path, query: String(errors + warnings) });
}

/** The badges of agent files in the Explorer, and the counts in our own tree. */
export class Badges implements vscode.FileDecorationProvider, vscode.Disposable {
  private rows = new Map<string, AgentRow>();
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeFileDecorations = this.changed.event;

  show(rows: readonly AgentRow[]): void {
    const files = rows.filter(({ ref }) => ref.builtIn === undefined);
    this.rows = new Map(files.map((row) => [row.ref.uri, row]));
    this.changed.fire(undefined);
  }

  provideFileDecoration(uri: vscode.Uri): vscode.FileDecoration | undefined {
    if (uri.scheme === PROBLEMS_SCHEME) {
      const badge = uri.query.length > 1 ? '9+' : uri.query;
      return new vscode.FileDecoration(badge, undefined, new vscode.ThemeColor(uri.path));
    }
    const row = this.rows.get(uri.toString());
    if (!row) return undefined;
    const badge = row.isDefault && row.status === 'active' ? '★' : STATUS_BADGES[row.status];
    return new vscode.FileDecoration(badge, `Agent · ${row.caption}`, colorOf(row));
  }

  dispose(): void {
    this.changed.dispose();
  }
}
