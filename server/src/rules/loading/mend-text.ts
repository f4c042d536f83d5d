// Makes valid YAML of a text, with every word of it kept.
import { insert, replace, type TextEdit } from '../../claude/changes';
import { newlineOf } from '../../claude/syntax/lines';
import type { Word } from '../../claude/syntax/words';
import { yamlString } from '../../claude/syntax/yaml-text';
import { fieldOf, indentOf, isBlank, opensBlockScalar, type Section, valueOf } from './outline';

export interface Mend {
  /** What is wrong, as a clause. */
  readonly problem: string;
  /** What to do, as an order without a full stop. */
  readonly remedy: string;
  readonly line: Word;
  readonly edits: readonly TextEdit[];
  /** The author can have meant nothing else. */
  readonly isCertain: boolean;
}

/** The text without the quotes that were meant to go around all of it. */
function unwrapped(text: string): string {
  const quote = /^["']/.exec(text)?.[0];
  if (!quote) return text;
  const isClosed = text.length > 1 && text.endsWith(quote);
  const inner = text.slice(1, isClosed ? -1 : undefined);
  // In `"Fast" reviews` the second quote ends a word, so the first belongs to that word.
  const second = inner.search(quote === '"' ? /(?<!\\)"/ : /'(?!\w)/);
  if (second > 0 && /\S/.test(inner.charAt(second - 1))) return text;
  return quote === '"' ? inner.replaceAll('\\"', '"') : inner.replaceAll("''", "'");
}

export const QUOTE_WHOLE = 'Put the whole value in quotes';

export const inQuotes = (text: string): string =>
  yamlString(text, text.includes('"') && !text.includes("'") ? 'single' : 'double');

export function quoteValue(line: Word): Mend {
  const value = valueOf(line);
  const text = unwrapped(value.text);
  const special = /^[^\p{L}\p{N}]|:(?=\s|$)/v.exec(value.text)?.[0] ?? '';
  const problem = /["']/.test(special)
    ? 'its quotes or backslashes do not make one quoted text'
    : `YAML gives the ${special === '`' ? 'backtick' : `\`${special}\``} in it a meaning`;
  const edits = [replace(value, inQuotes(text))];
  const isCertain = !/^["']/.test(value.text) && !value.text.includes(' #');
  return { problem, remedy: QUOTE_WHOLE, line, edits, isCertain };
}

const INDENT = 2;
const QUOTED = /^(?:"(?:[^"\\]|\\["\\nt])*"|'(?:[^']|'')*')$/;
const EXAMPLE_MARK = /<\/example>|^assistant:/;

/** A line at the left edge may be a field gone wrong, unless the text is plainly one with examples. */
function isAllText(lines: readonly Word[]): boolean {
  const hasExamples = lines.some(({ text }) => EXAMPLE_MARK.test(text));
  const namesField = (line: Word): boolean =>
    fieldOf({ ...line, text: line.text.trim() }) !== undefined;
  return hasExamples || lines.every((line) => indentOf(line) > 0 && !namesField(line));
}

/** Brings all lines to at least the indentation of the block, and keeps how they stand to each other. */
function indentLines(
  lines: readonly Word[],
  startsBelowKey: boolean,
): { indent: number; edits: TextEdit[] } {
  const indents = lines.map((line) => line.text.search(/[^ ]/));
  const least = indents.reduce((one, other) => Math.min(one, other));
  // The first line of a block sets its indentation.
  const written = startsBelowKey ? (indents[0] ?? 0) : least;
  const indent = written > 0 ? written : INDENT;
  const edits = lines.flatMap((line, index) => {
    const missing = indent - (written > least ? (indents[index] ?? 0) : least);
    return missing > 0 ? insert(line.start, ' '.repeat(missing)) : [];
  });
  return { indent, edits };
}

const BLOCK_SIGN_BEFORE_TEXT = /^[|>]-? +/;

/** Inside a block or quotes every character is text, so only the indentation has to be right. */
export function mendLines(text: string, { head: line, rest }: Section): Mend {
  const filled = rest.filter((each) => !isBlank(each));
  const value = valueOf(line);
  const isBlock = opensBlockScalar(line);
  const { indent, edits } = indentLines(filled, isBlock || value.text === '');
  const isQuoted = QUOTED.test([value, ...filled].map((each) => each.text.trim()).join(' '));
  if (isBlock || isQuoted) {
    const problem = 'some of its lines are not indented enough';
    const isCertain = isQuoted || isAllText(filled.filter((each) => indentOf(each) < indent));
    return { problem, remedy: 'Indent all lines of the text', line, edits, isCertain };
  }
  const start = line.start + line.text.indexOf(':') + 1;
  const end = value.start + (BLOCK_SIGN_BEFORE_TEXT.exec(value.text)?.[0].length ?? 0);
  const header = value.text === '' ? ' |-' : ` |-${newlineOf(text)}${' '.repeat(indent)}`;
  return {
    problem: 'its text runs over several lines that YAML takes for keys',
    remedy: 'Make it an indented block under `|-`',
    line,
    edits: [replace({ start, end }, header), ...edits],
    isCertain: !/^["']/.test(value.text) && isAllText(filled),
  };
}
