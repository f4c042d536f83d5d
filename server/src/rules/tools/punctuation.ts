import { TOOLS } from '../../claude/facts/tools';
import { textOf } from '../../claude/syntax/lines';
import type { Word } from '../../claude/syntax/words';
import { parseToolRule } from '../../claude/tools/tool-rule';

/** What people put between or around tools, and Claude Code takes for part of a name. */
const STRAY = /[\s;|[\]{}"'`‘’“”，、；]+/;

/** A lone sign between names, a bullet that sticks to one, or a full stop after it. */
const BULLET_OR_STOP = /^[-+&/•]$|^[-•][A-Z]|\.$/;

/** As in `Read/Write`, which is no `server/tool` of another product. */
const isSlashed = (name: string): boolean =>
  name.includes('/') && name.split('/').every((piece) => TOOLS.has(piece));

/** `name` is an entry without its specifier, so a parenthesis in it is unmatched or misplaced. */
export const hasStrayPunctuation = (name: string): boolean =>
  STRAY.test(name) || isSlashed(name) || /[()]/.test(name) || BULLET_OR_STOP.test(name);

export const isUnclosed = ({ text }: Word): boolean =>
  text.lastIndexOf('(') > text.lastIndexOf(')');

/** Closes a parenthesis before the first tool that follows it, or else at the end. */
function closed(text: string): string {
  const pieces = text.split(',');
  const next = pieces.findIndex(
    (piece, index) => index > 0 && TOOLS.has(parseToolRule(piece.trim()).tool),
  );
  const inside = pieces.splice(0, next < 0 ? pieces.length : next).join(',');
  return [`${inside.replace(/[,\s]+$/, '')})`, ...pieces].join(',');
}

const NAME_WITH_SPECIFIER = /[\w*][\w*.:/-]*(\([^)]*\))?/g;

/** The entries that were meant by one with stray punctuation. */
export function withoutPunctuation(entry: Word): string[] {
  const text = isUnclosed(entry) ? closed(entry.text) : entry.text;
  const pieces = text.match(NAME_WITH_SPECIFIER) ?? [];
  return pieces.flatMap((piece) =>
    isSlashed(piece) ? piece.split('/') : piece.replace(/\.$/, ''),
  );
}

/** For each piece of a specifier that YAML has cut at its commas, as in `[Agent(a, b)]`, all of them. */
export function cutSpecifiers(entries: readonly Word[]): Map<Word, readonly Word[]> {
  const cuts = new Map<Word, readonly Word[]>();
  let first: number | undefined;
  entries.forEach((entry, index) => {
    if (entry.text.includes('(')) first = isUnclosed(entry) ? index : undefined;
    else if (first !== undefined && entry.text.includes(')')) {
      const pieces = entry.text.endsWith(')') ? entries.slice(first, index + 1) : [];
      for (const piece of pieces) cuts.set(piece, pieces);
      first = undefined;
    }
  });
  return cuts;
}

/** How far back a line is read. All of it, for each entry, would take too long in a huge list. */
const LOOK_BACK = 1000;

function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(offset - LOOK_BACK, 0), offset);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** As in `!Bash` or `-Bash`. At the start of a line, a dash is an item's that lacks its space. */
export function isNegated(text: string, { text: written, start }: Word): boolean {
  const hasSign =
    written.startsWith('!') || (written.startsWith('-') && lineBefore(text, start).trim() !== '');
  return hasSign && TOOLS.has(parseToolRule(written.slice(1)).tool);
}

const DASH_AFTER_WORD = /\w\s+[-–—](\s|$)/;

/** Whether an entry belongs to a remark after a dash, as in `Read - to see the files`. */
export function isInRemark(text: string, entry: Word): boolean {
  return DASH_AFTER_WORD.test(lineBefore(text, entry.start) + textOf(text, entry));
}
