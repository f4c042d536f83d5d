import { cached } from '../derived';
import type { SourceFile } from '../host';
import type { Span } from './tree';

/** As in LSP: from zero, in UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

export const BOM = '\uFEFF';

/** Where the text starts, after any byte order mark. */
export const textStart = (text: string): number => (text.startsWith(BOM) ? 1 : 0);

/** The line ending that the text uses. */
export const newlineOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? '\n';

/** The line around an offset, without its ending. */
export function lineAround(text: string, offset: number): Span {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const feed = text.indexOf('\n', offset);
  if (feed < 0) return { start, end: text.length };
  return { start, end: feed > start && text[feed - 1] === '\r' ? feed - 1 : feed };
}

/** The whole lines that a span touches, with the last one's ending. */
export function wholeLines(text: string, span: Span): Span {
  const feed = text.indexOf('\n', Math.max(span.start, span.end - 1));
  return { start: lineAround(text, span.start).start, end: feed < 0 ? text.length : feed + 1 };
}

export const textOf = (text: string, span: Span): string => text.slice(span.start, span.end);

// Filled only as far as asked, since most places are in the first lines of a long file. Editors
// hide the byte order mark of a file that they open, so it takes no column.
const lineStartsOf = cached((source: SourceFile) => [source.isOpen ? 0 : textStart(source.text)]);

function lineStartsUntil(source: SourceFile, isEnough: (starts: number[]) => boolean): number[] {
  const starts = lineStartsOf(source);
  const ending = /\r\n?|\n/g;
  ending.lastIndex = starts.at(-1) ?? 0;
  while (!isEnough(starts) && ending.test(source.text)) starts.push(ending.lastIndex);
  return starts;
}

/** How many of the sorted numbers are at most `limit`. */
export function countUpTo(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function positionAt(source: SourceFile, offset: number): Position {
  const clamped = Math.min(offset, source.text.length);
  const starts = lineStartsUntil(source, (found) => (found.at(-1) ?? 0) > clamped);
  const line = Math.max(countUpTo(starts, clamped) - 1, 0);
  return { line, character: Math.max(clamped - (starts[line] ?? 0), 0) };
}

export function rangeOf(source: SourceFile, span: Span): Range {
  return { start: positionAt(source, span.start), end: positionAt(source, span.end) };
}

export function offsetAt(source: SourceFile, { line, character }: Position): number {
  const start = lineStartsUntil(source, (found) => found.length > line)[line];
  if (start === undefined) return source.text.length;
  return Math.min(start + character, lineAround(source.text, start).end);
}
