import { insert, remove } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { wholeLines } from '../../claude/syntax/lines';
import { setList } from '../../claude/syntax/list-edits';
import { type Entry, type Node, placeOf, plainValue } from '../../claude/syntax/tree';
import { listWords } from '../../claude/syntax/words';
import { columnOf, removeEntry } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { isField, restricts } from './fields';
import { removalOf, startsItsLine } from './removal';

const isBlock = (node: Node): boolean => node.kind !== 'scalar' && !node.isFlow;

/** Moves the lines under the earlier key to just under the later one. */
function mergeOf(source: SourceFile, earlier: Entry, later: Entry): Fix[] {
  const { text } = source;
  if (later.key === 'disallowedTools' && !isBlock(later.value) && startsItsLine(source, earlier)) {
    const names = [later, earlier].flatMap(({ value }) => listWords(text, value));
    const edits = setList(source, later.key, [...new Set(names.map((name) => name.text))]);
    return [unsafeFix('Merge the two', source, removeEntry(source, earlier), ...edits)];
  }
  const fits =
    [earlier, later].every((entry) => isBlock(entry.value) && startsItsLine(source, entry)) &&
    earlier.value.kind === later.value.kind &&
    columnOf(text, earlier.value.start) === columnOf(text, later.value.start);
  if (!fits) return [];
  const whole = wholeLines(text, { start: earlier.keySpan.start, end: earlier.value.end });
  const moved = text.slice(wholeLines(text, earlier.keySpan).end, whole.end);
  const underLater = wholeLines(text, later.keySpan).end;
  return [unsafeFix('Merge the two', source, remove(whole), insert(underLater, moved))];
}

function reportRepeat(
  source: SourceFile,
  field: string,
  [earlier, later]: [Entry, Entry],
  report: Report,
): void {
  const [before, after] = [earlier, later].map(({ value }) => JSON.stringify(plainValue(value)));
  const related = [{ place: placeOf(source.path, later.keySpan), message: 'This one counts.' }];
  const removal = (): Fix[] => removalOf(source, earlier, 'Remove the one that is ignored');
  const key = quoted(earlier.key);
  if (before === after) {
    const message = `${key} is written again below, with the same value. Remove one.`;
    report(earlier.keySpan, message, {
      severity: 'hint',
      related,
      fixes: () => removal().map((fix) => ({ ...fix, isSafe: true })),
    });
    return;
  }
  report(
    earlier.keySpan,
    `Claude Code ignores this ${key}, because the key is written again below and the last one counts. Keep one.`,
    {
      severity: restricts(field, earlier.value) ? 'error' : 'warning',
      related,
      fixes: () => [...mergeOf(source, earlier, later), ...removal()],
    },
  );
}

function search(source: SourceFile, node: Node, field: string | undefined, report: Report): void {
  if (node.kind === 'scalar') return;
  // An alias repeats its anchor's content, which is reported where it is written.
  if (source.text[node.start] === '*') return;
  if (node.kind === 'list')
    return node.items.forEach((item) => search(source, item, field, report));
  const lastOf = new Map<string, Entry>();
  for (const entry of node.entries) lastOf.set(entry.key, entry);
  for (const entry of node.entries) {
    if (entry.isMerged || (field === undefined && !isField(entry.key))) continue;
    const last = lastOf.get(entry.key) ?? entry;
    if (last === entry) search(source, entry.value, field ?? entry.key, report);
    else reportRepeat(source, field ?? entry.key, [entry, last], report);
  }
}

export const duplicateKey: Rule = {
  code: 'duplicate-key',
  severity: 'error',
  summary: 'A key is written twice, and only the last one counts.',
  explanation: `Claude Code accepts a repeated key and keeps only its last value. So a second \`tools\` replaces the first, and a second \`PreToolUse\` drops the guards of the first. It is an error where a restriction is lost, and a hint where both values are the same.

The fixes merge two lists or maps, or remove the entry that is ignored. Where the values differ they are unsafe, since only you know which was meant.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read\ntools: Bash'),
    right: exampleAgent('tools: Read, Bash'),
  }),
  agent({ source, fields }, report) {
    search(source, fields, undefined, report);
  },
};
