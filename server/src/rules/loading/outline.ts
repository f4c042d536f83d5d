// Frontmatter as its author sees it: lines and fields, whether or not they are valid YAML.
import { fieldNames } from '../../claude/schema/schema';
import type { Span } from '../../claude/syntax/tree';
import type { Word } from '../../claude/syntax/words';
import { fieldMeantBy, fieldNamedBy, isProse } from '../keys/fields';

/** A top-level key with all the lines that were meant as its value. */
export interface Section extends Span {
  readonly key: string;
  readonly head: Word;
  /** Without the blank lines and comments that lead to the next key. */
  readonly rest: readonly Word[];
}

/** The lines of a span, without their endings. */
export function linesIn(text: string, { start, end }: Span): Word[] {
  let offset = start;
  const lines = text.slice(start, end).split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines.map((whole) => {
    const line = whole.endsWith('\r') ? whole.slice(0, -1) : whole;
    const word = { text: line, start: offset, end: offset + line.length };
    offset += whole.length + 1;
    return word;
  });
}

export const isBlank = ({ text }: Word): boolean => text.trim() === '';
export const indentOf = ({ text }: Word): number => text.search(/[^ \t]|$/);

/** Maybe in quotes. The `https:` of a URL is none. */
const KEY = /^(["']?)([A-Za-z_][\w.-]*)\1[ \t]*:(?!\/\/)/;

/** The key that starts a line, with no indentation. */
export const keyOf = ({ text }: Word): string | undefined => KEY.exec(text)?.[2];

/** The agent's field that starts a line, in any spelling. */
export const fieldOf = (line: Word): string | undefined => fieldNamedBy(keyOf(line) ?? '');

export const looksLikeYaml = (line: Word): boolean =>
  /^(\s|#|- |$)/.test(line.text) || keyOf(line) !== undefined;

const BEFORE_VALUE = /^\s*(?:- +)?(?:["']?[\w.-]+["']?[ \t]*:(?:\s+|$))?/;

/** What follows a line's key, or the dash of its list item. */
export function valueOf(line: Word): Word {
  const lead = BEFORE_VALUE.exec(line.text)?.[0] ?? '';
  const text = line.text.slice(lead.length).trimEnd();
  return { text, start: line.start + lead.length, end: line.start + lead.length + text.length };
}

/** The labels of the examples that Claude writes into descriptions. */
const EXAMPLE_LABEL = /^(user|assistant|commentary|Context|User|Assistant|Commentary|Examples?)$/;
const BLOCK_HEADER = /^[^:]*:\s+[|>][\d+-]*\s*(#.*)?$/;

export const opensBlockScalar = ({ text }: Word): boolean => BLOCK_HEADER.test(text);

interface Draft {
  readonly key: string;
  readonly head: Word;
  readonly rest: Word[];
  isInExample: boolean;
}

/** As in `model = opus` and `tools Read, Grep`. */
const KEY_WITHOUT_COLON = /^(\w+)(?: *=| +(?=[\w-]+(?:, *[\w-]+)* *$))/;
const KEY_WITHOUT_VALUE = /:\s*([#&].*)?$/;

/** A field that is half-typed, lacks its colon, or is indented by mistake. */
function strayKey(line: Word, current: Draft | undefined): string | undefined {
  const isHalfTyped = line.text !== '' && fieldNames.some((field) => field.startsWith(line.text));
  if (isHalfTyped) return line.text;
  const colonless = KEY_WITHOUT_COLON.exec(line.text)?.[1];
  if (colonless) return colonless === fieldNamedBy(colonless) ? colonless : undefined;
  const key = keyOf({ ...line, text: line.text.trimStart() });
  if (!key || !/^[a-z]/.test(key) || !fieldNamedBy(key)) return undefined;
  if (!current) return key;
  const holdsLines = KEY_WITHOUT_VALUE.test(current.head.text) || opensBlockScalar(current.head);
  return holdsLines || current.isInExample ? undefined : key;
}

function startingKey(line: Word, current: Draft | undefined): string | undefined {
  const key = keyOf(line);
  if (key === undefined) return strayKey(line, current);
  if (!current || !isProse(current.key) || fieldMeantBy(key)) return key;
  return current.isInExample || EXAMPLE_LABEL.test(key) ? undefined : key;
}

export function sectionsOf(text: string, yaml: Span): Section[] {
  const drafts: Draft[] = [];
  for (const line of linesIn(text, yaml)) {
    const key = startingKey(line, drafts.at(-1));
    if (key === undefined) drafts.at(-1)?.rest.push(line);
    else drafts.push({ key, head: line, rest: [], isInExample: false });
    const current = drafts.at(-1);
    const tag = line.text.match(/<\/?example>/g)?.at(-1);
    if (current && tag) current.isInExample = tag === '<example>';
  }
  return drafts.map(({ key, head, rest }) => {
    const last = rest.findLastIndex((line) => !isBlank(line) && !line.text.startsWith('#'));
    const end = (rest[last] ?? head).end;
    return { key, head, rest: rest.slice(0, last + 1), start: head.start, end };
  });
}
