// Lays out the preview's words for a terminal.
import colors from 'picocolors';
import type { Note } from '../../editing/preview/note';
import { printable } from '../terminal';

const FULL_WIDTH = 100;
const NARROWEST_TEXT = 24;
// eslint-disable-next-line no-control-regex -- the escapes that picocolors writes
const COLOR_CODE = /\u001b\[\d+m/g;

const widthOf = (painted: string): number => painted.replace(COLOR_CODE, '').length;

/** A user's text, safe to print and on one line. */
export const plain = (text: string): string => printable(text.replace(/\s+/g, ' ').trim());

const padded = (painted: string, width: number): string =>
  painted + ' '.repeat(Math.max(width - widthOf(painted), 0));

/** The text after `lead`, broken at spaces so that later lines start below its first word. */
export function wrapped(lead: string, painted: string): string {
  const indent = widthOf(lead);
  const total = process.stdout.columns || FULL_WIDTH;
  const room = Math.max(Math.min(total, FULL_WIDTH) - indent, NARROWEST_TEXT);
  const lines: string[] = [];
  for (const word of painted.split(' ')) {
    const last = lines.at(-1);
    if (last === undefined || widthOf(last) + 1 + widthOf(word) > room) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return (lead + lines.join(`\n${' '.repeat(indent)}`)).trimEnd();
}

/** With its place, which many terminals open on a click. */
export function noteText({ text, source }: Note): string {
  return source ? `${plain(text)} ${colors.dim(`(${plain(source.label)})`)}` : plain(text);
}

/** The width of each column. A row with fewer cells lets its last one run on. */
function columnWidths(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.slice(0, -1).entries()) {
      widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
    }
  }
  return widths;
}

/** Indented rows in aligned columns, of which the last one wraps. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = columnWidths(rows);
  return rows.map((row) => {
    const cells = row.slice(0, -1).map((cell, index) => `${padded(cell, widths[index] ?? 0)}  `);
    return wrapped(`  ${cells.join('')}`, row.at(-1) ?? '');
  });
}
