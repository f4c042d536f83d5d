import { applyEdits, type Change, type TextEdit } from '../claude/changes';
import { LIMITS } from '../claude/limits';
import type { Workspace } from '../claude/session';
import { touches } from '../claude/syntax/tree';
import { findingsFrom } from './check';
import type { Fix } from './rule';

const MOST_ROUNDS = 20;

export interface FixOptions {
  readonly allowsUnsafe: boolean;
  /** Lets a text stand in for the file, so that the next round sees it. */
  readonly setText: (path: string, text: string) => void;
}

export interface Fixed {
  /** The file's text after all fixes. */
  readonly text: string;
  /** What the fixes want beyond that text: other files, or its mode or encoding. */
  readonly otherChanges: readonly Change[];
  readonly count: number;
}

/** Hints are about files that are right as written, so nothing is done about them unasked. */
function dueFixes(workspace: Workspace, path: string, allowsUnsafe: boolean): Fix[] {
  return findingsFrom(workspace, [path], 'warning')
    .filter(({ fixes }) => fixes)
    .slice(0, LIMITS.fixesAtOnce)
    .flatMap(({ fixes }) => fixes?.()[0] ?? [])
    .filter(({ isSafe, isLossy }) => isSafe || (allowsUnsafe && !isLossy));
}

/** Applies each finding's best fix to one file, round after round, until none is left. */
export function fixAll(
  workspace: Workspace,
  path: string,
  { allowsUnsafe, setText }: FixOptions,
): Fixed {
  const source = workspace.host.read(path);
  const otherChanges = new Map<string, Change>();
  let text = source?.text ?? '';
  let count = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const taken: TextEdit[] = [];
    for (const { changes } of dueFixes(workspace, path, allowsUnsafe)) {
      const isOwn = (change: Change): change is Change & { kind: 'edit' } =>
        change.kind === 'edit' && change.file === source?.path;
      const edits = changes.filter(isOwn).flatMap((change) => change.edits);
      if (edits.some((edit) => taken.some((other) => touches(edit, other)))) continue;
      const othersBefore = otherChanges.size;
      taken.push(...edits);
      for (const change of changes)
        if (!isOwn(change)) otherChanges.set(`${change.kind} ${change.file}`, change);
      if (edits.length > 0 || otherChanges.size > othersBefore) count++;
    }
    if (taken.length === 0) break;
    setText(path, (text = applyEdits(text, taken)));
  }
  return { text, otherChanges: [...otherChanges.values()], count };
}
