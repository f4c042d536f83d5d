import type { SourceFile } from '../../claude/host';
import { lineAround } from '../../claude/syntax/lines';
import type { Entry } from '../../claude/syntax/tree';
import { removeEntry } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { type Fix, unsafeFix } from '../rule';

/** Whether whole lines can be added or removed at the entry, as they cannot inside `{…}`. */
export function startsItsLine({ text }: SourceFile, { keySpan, isMerged }: Entry): boolean {
  const before = text.slice(lineAround(text, keySpan.start).start, keySpan.start);
  return !isMerged && before.trim() === '';
}

/** Never safe: another program may read the entry, and it shows what the author wanted. */
export function removalOf(
  source: SourceFile,
  entry: Entry,
  title = `Remove ${quoted(entry.key)}`,
): Fix[] {
  return startsItsLine(source, entry) ? [unsafeFix(title, source, removeEntry(source, entry))] : [];
}
