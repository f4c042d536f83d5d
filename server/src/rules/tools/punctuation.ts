import { TOOLS } from '../../claude/facts/tools';
import { lineAround, textOf } from '../../claude/syntax/lines';
import type { Word } from '../../claude/syntax/words';
import { parseToolRule } from '../../claude/tools/tool-rule';

/** What people put between or around tools, and Claude Code takes for part of a name. */
const STRAY = /[\s;|[\]{}"'`‘’“”，、；]+/;

/** As in `Read/Write`, which is no `server/tool` of another product. */
const isSlashed = (name: string): boolean =>
  name.includes('/') && name.split('/').every((piece) => TOOLS.has(piece));

/** `name` is an entry without its specifier, so a parenthesis in it is unmatched or misplaced. */
export const hasStrayPunctuation = (name: string): boolean =>
  STRAY.test(name) || isSlashed(name) || /[()]|^[-+&/•]$|^[-•][A-Z]|\.$/.test(name);

export const isUnclosed = ({ text }: Word): boolean => /\([^)]*$/.test(text);

/** Closes a parenthesis before the first tool that follows it, or else at the end. */
function closed(text: string): string {
  const pieces = text.split(',');
  const next = pieces.findIndex(
    (piece, index) => index > 0 && TOOLS.has(parseToolRule(piece.trim()).tool),
  );
  const inside = pieces.splice(0, next < 0 ? pieces.length : next).join(',');
  return [`${inside.replace(/[,\s]+$/, '')})`, ...pieces].join(',');
}

/** The entries that were meant by one with stray punctuation. */
export function withoutPunctuation(entry: Word): string[] {
  const text = isUnclosed(entry) ? closed(entry.text) : entry.text;
  const pieces = text.match(/[\w*][\w*.:/-]*(\([^)]*\))?/g) ?? [];
  return pieces.flatMap((piece) =>
    isSlashed(piece) ? piece.split('/') : piece.replace(/\.$/, ''),
  );
}

/** The pieces of each specifier that YAML has cut at its commas, as in `[Agent(a, b)]`. */
export function cutSpecifiers<Entry extends Word>(entries: readonly Entry[]): Entry[][] {
  return entries.flatMap((entry, first) => {
    if (!isUnclosed(entry)) return [];
    const last = entries.findIndex(({ text }, index) => index > first && /[()]/.test(text));
    return /^[^(]*\)$/.test(entries[last]?.text ?? '') ? [entries.slice(first, last + 1)] : [];
  });
}

/** As in `!Bash` or `-Bash`. At the start of a line, a dash is an item's that lacks its space. */
export function isNegated(text: string, entry: Word): boolean {
  const before = textOf(text, { start: lineAround(text, entry.start).start, end: entry.start });
  const hasSign = entry.text.startsWith('!') || (entry.text.startsWith('-') && /\S/.test(before));
  return hasSign && TOOLS.has(parseToolRule(entry.text.slice(1)).tool);
}

/** Whether an entry belongs to a remark after a dash, as in `Read - to see the files`. */
export function isInRemark(text: string, { start, end }: Word): boolean {
  return /\w\s+[-–—](\s|$)/.test(textOf(text, { start: lineAround(text, start).start, end }));
}
