import type { Session } from '../../claude/session';
import { shownPath } from '../../claude/shown-path';
import { type Range, rangeOf } from '../../claude/syntax/lines';
import { type Place, topOf } from '../../claude/syntax/tree';

/** A place that a reader can go to. */
export interface Source {
  readonly file: string;
  readonly range: Range;
  /** Such as `.claude/settings.json:4`. */
  readonly label: string;
}

/** Words for the reader, with code in backticks, and the place that they are about. */
export interface Note {
  readonly text: string;
  readonly source?: Source;
}

/** A value in force, and why. */
export interface Fact {
  readonly label: string;
  readonly value: string;
  readonly reasons: readonly Note[];
}

export function sourceOf(session: Session, place?: Place): Source | undefined {
  const file = place && session.host.read(place.file);
  if (!file) return undefined;
  const range = rangeOf(file, place);
  const label = `${shownPath({ session }, file.path)}:${range.start.line + 1}`;
  return { file: file.path, range, label };
}

export const startOf = (file: string | undefined): Place | undefined =>
  file === undefined ? undefined : topOf(file);

export const noteAt = (session: Session, text: string, place?: Place): Note => ({
  text,
  source: sourceOf(session, place),
});
