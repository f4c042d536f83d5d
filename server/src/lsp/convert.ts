import type {
  CancellationToken,
  Location,
  MarkupContent,
  TextEdit as LspTextEdit,
  WorkspaceEdit,
} from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Change, TextEdit } from '../claude/changes';
import type { Host, SourceFile } from '../claude/host';
import { rangeOf } from '../claude/syntax/lines';
import type { Place } from '../claude/syntax/tree';

const FILE_START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

export const toUri = (path: string): string => URI.file(path).toString();

/** Undefined for what is no file, such as the old side of a diff. */
export function toPath(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : undefined;
}

export const toMarkdown = (value: string): MarkupContent => ({ kind: 'markdown', value });

export function toLocation(host: Host, place: Place): Location {
  const source = host.read(place.file);
  return { uri: toUri(place.file), range: source ? rangeOf(source, place) : FILE_START };
}

export function toTextEdit(source: SourceFile, edit: TextEdit): LspTextEdit {
  return { range: rangeOf(source, edit), newText: edit.text };
}

type DocumentChange = NonNullable<WorkspaceEdit['documentChanges']>[number];

/** A change as an editor makes it. Those of `changesOnDisk` give nothing here. */
export function toDocumentChanges(host: Host, change: Change): DocumentChange[] {
  const uri = toUri(change.file);
  const textDocument = { uri, version: null };
  switch (change.kind) {
    case 'edit': {
      const source = host.read(change.file);
      return source
        ? [{ textDocument, edits: change.edits.map((edit) => toTextEdit(source, edit)) }]
        : [];
    }
    case 'create':
      return [
        { kind: 'create', uri },
        { textDocument, edits: [{ range: FILE_START, newText: change.text }] },
      ];
    case 'move':
      return [{ kind: 'rename', oldUri: uri, newUri: toUri(change.to) }];
    case 'delete':
      return [{ kind: 'delete', uri, options: { recursive: true } }];
    default:
      return [];
  }
}

export function toWorkspaceEdit(host: Host, changes: readonly Change[]): WorkspaceEdit {
  return { documentChanges: changes.flatMap((change) => toDocumentChanges(host, change)) };
}

/** What a workspace edit cannot say: a file's mode or encoding. */
export function changesOnDisk(changes: readonly Change[]): Change[] {
  return changes.filter(({ kind }) => kind === 'make-executable' || kind === 're-encode');
}

export function toSignal(token: CancellationToken): AbortSignal {
  const cancel = new AbortController();
  if (token.isCancellationRequested) cancel.abort();
  token.onCancellationRequested(() => cancel.abort());
  return cancel.signal;
}
