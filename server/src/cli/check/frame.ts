import { codeFrameColumns } from '@babel/code-frame';
import { maskedSlice } from '../../claude/secrets';
import { positionAt } from '../../claude/syntax/lines';
import type { Finding } from '../../rules/rule';
import { printable } from '../terminal';

const WIDTH = 96;
const LEAD = 32;

/** The line of a finding with a mark under it. A long line is cut to the part around the mark. */
export function frameOf({ source, start, end }: Finding): string {
  const { line, character } = positionAt(source, start);
  const skipped = character + Math.min(end - start, LEAD) > WIDTH ? character - LEAD : 0;
  const from = start - character + skipped;
  const [unmasked = ''] = /^[^\r\n]*/.exec(source.text.slice(from, from + WIDTH + 1)) ?? [];
  const shown = maskedSlice(source, from, from + unmasked.length);
  if (shown.trim() === '' || shown.includes('\0')) return '';
  const clipped =
    (skipped > 0 ? `…${shown.slice(1, WIDTH)}` : shown.slice(0, WIDTH)) +
    (shown.length > WIDTH ? '…' : '');
  const at = (offset: number): { line: number; column: number } => ({
    line: line + 1,
    column: Math.min(offset - from, clipped.length) + 1,
  });
  // The types do not know `startLine` yet.
  const options = { linesAbove: 0, linesBelow: 0, startLine: line + 1 };
  return codeFrameColumns(
    printable(clipped).replace(/[\u2028\u2029]/g, ' '),
    { start: at(start), end: at(end) },
    options,
  );
}
