// Turns a section that is not valid YAML into what its author meant.
import { applyEdits, insert, remove, replace, type TextEdit } from '../../claude/changes';
import { parseYaml } from '../../claude/frontmatter/yaml';
import { newlineOf, textOf } from '../../claude/syntax/lines';
import { entriesOf } from '../../claude/syntax/tree';
import type { Word } from '../../claude/syntax/words';
import { yamlString } from '../../claude/syntax/yaml-text';
import { isProse } from '../keys/fields';
import { indentOf, isBlank, linesIn, opensBlockScalar, type Section } from './outline';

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

/** Whether the text is one key with its value. Its aliases may have their anchors in `before`. */
export function isOneField(yaml: string, before = ''): boolean {
  const { root, errors } = parseYaml(yaml, { fileOffset: (at) => at, keepsCarriageReturns: false });
  const isAnchored = errors.every(
    ({ code, start, end }) =>
      code === 'BAD_ALIAS' && end > start + 1 && before.includes(`&${yaml.slice(start + 1, end)}`),
  );
  return isAnchored && (entriesOf(root).length === 1 || yaml.includes('<<:'));
}

/** What follows a line's key, or the dash of its list item. */
function valueOf(line: Word): Word {
  const lead = /^\s*(?:- +)?(?:["']?[\w.-]+["']?[ \t]*:(?:\s+|$))?/.exec(line.text)?.[0] ?? '';
  const text = line.text.slice(lead.length).trimEnd();
  return { text, start: line.start + lead.length, end: line.start + lead.length + text.length };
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

export const inQuotes = (text: string): string =>
  yamlString(text, text.includes('"') && !text.includes("'") ? 'single' : 'double');

function quoteValue(line: Word): Mend {
  const value = valueOf(line);
  const text = unwrapped(value.text);
  const special = /^[^\p{L}\p{N}]|:(?=\s|$)/u.exec(value.text)?.[0] ?? '';
  const problem = /["']/.test(special)
    ? 'its quotes or backslashes do not make one quoted text'
    : `YAML gives the ${special === '`' ? 'backtick' : `\`${special}\``} in it a meaning`;
  const edits = [replace(value, inQuotes(text))];
  const isCertain = !/^["']/.test(value.text) && !value.text.includes(' #');
  return { problem, remedy: 'Put the whole value in quotes', line, edits, isCertain };
}

function bracketList(line: Word): Mend | undefined {
  const value = valueOf(line);
  const items = /^\[?([^[\]#]+?),?\]?$/.exec(value.text)?.[1];
  const looksLikeList = /^\[.*[^\]]$|^(["']).*\1\s*,/.test(value.text);
  if (!items || !looksLikeList) return undefined;
  const edits = [replace(value, `[${items}]`)];
  const problem = 'its list is not between `[` and `]`';
  return { problem, remedy: 'Put the list in brackets', line, edits, isCertain: true };
}

function mendKey({ key, head: line, rest }: Section): Mend | undefined {
  const indent = indentOf(line);
  if (indent > 0) {
    const edits = [line, ...rest].map((each) =>
      remove({ start: each.start, end: each.start + Math.min(indent, indentOf(each)) }),
    );
    const remedy = 'Start the key at the left edge';
    return { problem: 'its key is indented', remedy, line, edits, isCertain: true };
  }
  const separator = /^(?::(?=\S)| *= *| +(?![ :]))/.exec(line.text.slice(key.length))?.[0];
  if (!separator) return undefined;
  const start = line.start + key.length;
  const edits = [replace({ start, end: start + separator.length }, ': ')];
  const problem = 'its key is not followed by a colon and a space';
  return { problem, remedy: `Write \`${key}: \``, line, edits, isCertain: separator === ':' };
}

function mendTabs({ rest }: Section): Mend | undefined {
  const tabbed = rest.filter((line) => line.text.slice(0, indentOf(line)).includes('\t'));
  const edits = tabbed.map((line) => {
    const indent = { start: line.start, end: line.start + indentOf(line) };
    return replace(indent, line.text.slice(0, indentOf(line)).replaceAll('\t', '  '));
  });
  const [line] = tabbed;
  const problem = 'it is indented with tabs';
  return line && { problem, remedy: 'Indent with spaces', line, edits, isCertain: true };
}

/** Inside a block scalar every character is text, so only the indentation has to be right. */
function toBlockScalar(text: string, { head, rest }: Section): Mend {
  const filled = rest.filter((line) => !isBlank(line));
  const indents = filled.map((line) => line.text.search(/[^ ]/));
  const isBlock = opensBlockScalar(head);
  const value = valueOf(head);
  const isFirstBelow = isBlock || value.text === '';
  const least = indents.reduce((one, other) => Math.min(one, other));
  const written = (isFirstBelow ? indents[0] : least) ?? 0;
  const indent = written > 0 ? written : 2;
  const edits = filled.flatMap((line, index) => {
    const own = indents[index] ?? 0;
    const missing = isFirstBelow && indents[0] ? indent - own : indent - least;
    return missing > 0 ? insert(line.start, ' '.repeat(missing)) : [];
  });
  if (!isBlock) {
    const afterColon = head.start + head.text.indexOf(':') + 1;
    const firstLine = isFirstBelow ? '' : newlineOf(text) + ' '.repeat(indent);
    edits.push(replace({ start: afterColon, end: value.start }, ` |-${firstLine}`));
  }
  const problem = isBlock
    ? 'some of its lines are not indented enough'
    : 'its text runs over several lines that YAML takes for keys';
  const remedy = isBlock ? 'Indent all lines of the text' : 'Make it an indented block under `|-`';
  return { problem, remedy, line: head, edits, isCertain: !/^["']/.test(value.text) };
}

function mendNested({ head, rest }: Section, before: string): Mend | undefined {
  const line = [head, ...rest].find((each) => {
    const { text, start } = valueOf(each);
    const hasLead = start > each.start + indentOf(each);
    return hasLead && !/^[[{]$/.test(text) && !isOneField(`key: ${text}`, before);
  });
  return line && (bracketList(line) ?? quoteValue(line));
}

function nextMend(text: string, section: Section): Mend | undefined {
  const structural = mendKey(section);
  if (structural) return structural;
  if (!isProse(section.key)) {
    return mendTabs(section) ?? mendNested(section, text.slice(0, section.start));
  }
  return section.rest.length > 0 ? toBlockScalar(text, section) : quoteValue(section.head);
}

export const isSound = (text: string, section: Section): boolean =>
  indentOf(section.head) === 0 && isOneField(textOf(text, section), text.slice(0, section.start));

const MOST_STEPS = 10;

/** All steps that the section needs, as one mend that is named after the first. */
export function mendOf(text: string, section: Section): Mend | undefined {
  const steps: Mend[] = [];
  let [mended, current] = [text.slice(0, section.end), section];
  while (steps.length < MOST_STEPS) {
    const step = nextMend(mended, current);
    if (!step) return undefined;
    steps.push(step);
    mended = applyEdits(mended, step.edits);
    const [head = current.head, ...rest] = linesIn(mended, { ...section, end: mended.length });
    current = { ...section, head, rest, end: mended.length };
    if (!isSound(mended, current)) continue;
    const edits = steps.length > 1 ? [replace(section, textOf(mended, current))] : step.edits;
    return { ...(steps[0] ?? step), edits, isCertain: steps.every((each) => each.isCertain) };
  }
  return undefined;
}
