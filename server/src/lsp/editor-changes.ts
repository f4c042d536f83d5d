import type { WorkspaceEdit } from 'vscode-languageserver';
import type { Change } from '../claude/changes';
import type { Host } from '../claude/host';
import { toWorkspaceEdit } from './convert';

/** Changes in the form that our client's `applyChanges` carries out. */
export interface EditorChanges {
  readonly edit: WorkspaceEdit;
}

export function toEditorChanges(host: Host, changes: readonly Change[]): EditorChanges {
  return { edit: toWorkspaceEdit(host, changes) };
}
