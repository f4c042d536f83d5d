// A finding's fixes, where there may be nothing to offer.
import { type Change, editOf, type TextEdit } from '../claude/changes';
import type { SourceFile } from '../claude/host';
import type { Fix } from './rule';

/** A change to more than the file's text is never safe. */
export const fileFix = (title: string, change: Change | undefined): Fix[] =>
  change ? [{ title, isSafe: false, changes: [change] }] : [];

/** An unsafe fix, unless it has no edits. */
export const editFix = (title: string, source: SourceFile, edits: readonly TextEdit[]): Fix[] =>
  edits.length > 0 ? fileFix(title, editOf(source, ...edits)) : [];
