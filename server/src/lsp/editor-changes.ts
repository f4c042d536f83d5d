import type { WorkspaceEdit } from 'vscode-languageserver';
import type { Change } from '../claude/changes';
import type { Host } from '../claude/host';
import { changesOnDisk, toWorkspaceEdit } from './convert';

/** Changes in the form that our client's `applyChanges` carries out. */
export interface EditorChanges {
  readonly edit: WorkspaceEdit;
  /** The arguments of `subagentLens.changeOnDisk`, to run once the edit is saved. */
  readonly onDisk: readonly Change[];
}

export function toEditorChanges(host: Host, changes: readonly Change[]): EditorChanges {
  return { edit: toWorkspaceEdit(host, changes), onDisk: changesOnDisk(changes) };
}
