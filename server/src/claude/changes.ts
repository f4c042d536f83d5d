import type { SourceFile } from './host';
import type { Span } from './syntax/tree';

export interface TextEdit extends Span {
  readonly text: string;
}

/** A change to the user's files, as data. An editor or the host carries it out. */
export type Change =
  | { readonly kind: 'edit'; readonly file: string; readonly edits: readonly TextEdit[] }
  /** Never overwrites. */
  | { readonly kind: 'create'; readonly file: string; readonly text: string }
  /** Of a file or a folder. Never overwrites. */
  | { readonly kind: 'move'; readonly file: string; readonly to: string }
  | { readonly kind: 'delete'; readonly file: string }
  | { readonly kind: 'make-executable'; readonly file: string }
  /** To UTF-8, and through `withLineFeeds`. */
  | {
      readonly kind: 're-encode';
      readonly file: string;
      readonly from: 'utf-8' | 'utf-16le' | 'utf-16be';
    };

export function editOf(source: SourceFile, ...edits: TextEdit[]): Change {
  return { kind: 'edit', file: source.path, edits };
}

export const replace = ({ start, end }: Span, text: string): TextEdit => ({ start, end, text });
export const insert = (at: number, text: string): TextEdit => ({ start: at, end: at, text });
export const remove = (span: Span): TextEdit => replace(span, '');

/** Applies edits that do not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let offset = 0;
  for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
    result += text.slice(offset, edit.start) + edit.text;
    offset = edit.end;
  }
  return result + text.slice(offset);
}

/** Changes that a user can choose, such as a quick fix or a refactoring. */
export interface Offer {
  readonly title: string;
  readonly changes: readonly Change[];
}

/** Claude Code cannot read bare carriage returns, and a shell cannot read any. */
export function withLineFeeds(text: string): string {
  return text.replace(text.startsWith('#!') ? /\r\n?/g : /\r(?!\n)/g, '\n');
}
