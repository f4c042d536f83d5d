// Turns a section that is not valid YAML into what its author meant.
import { applyEdits, remove, replace } from '../../claude/changes';
import { parseYaml } from '../../claude/frontmatter/yaml';
import { textOf } from '../../claude/syntax/lines';
import { entriesOf } from '../../claude/syntax/tree';
import type { Word } from '../../claude/syntax/words';
import { isProse } from '../keys/fields';
import { type Mend, mendLines, quoteValue } from './mend-text';
import { indentOf, linesIn, type Section, valueOf } from './outline';

/** Most lines, which so need no parse. */
const PLAIN_FIELD = /^\w+: \w[\w ,.-]*$/;

/** Whether the text is one key with its value. Its aliases may have their anchors in `before`. */
function isOneField(yaml: string, before = ''): boolean {
  if (PLAIN_FIELD.test(yaml)) return true;
  const { root, errors } = parseYaml(yaml, { fileOffset: (at) => at, keepsCarriageReturns: false });
  const isAnchored = errors.every(
    ({ code, start, end }) =>
      code === 'BAD_ALIAS' && end > start + 1 && before.includes(`&${yaml.slice(start + 1, end)}`),
  );
  return isAnchored && (entriesOf(root).length === 1 || yaml.includes('<<:'));
}

const ITEMS_IN_ANY_BRACKETS = /^\[?([^[\]#]+?),?\]?$/;
/** As in `[a, b` and `"a", "b"`. */
const OPEN_OR_BARE_LIST = /^\[.*[^\]]$|^(["']).*\1\s*,/;

function bracketList(line: Word): Mend | undefined {
  const value = valueOf(line);
  const items = ITEMS_IN_ANY_BRACKETS.exec(value.text)?.[1];
  const looksLikeList = OPEN_OR_BARE_LIST.test(value.text);
  if (!items || !looksLikeList) return undefined;
  const edits = [replace(value, `[${items}]`)];
  const problem = 'its list is not between `[` and `]`';
  return { problem, remedy: 'Put the list in brackets', line, edits, isCertain: true };
}

/** After the key in `key:value`, `key = value` and `key value`. */
const WRONG_SEPARATOR = /^(?::(?=\S)| *= *| +(?![ :]))/;

function mendKey({ key, head: line, rest }: Section): Mend | undefined {
  const indent = indentOf(line);
  if (indent > 0) {
    const edits = [line, ...rest].map((each) =>
      remove({ start: each.start, end: each.start + Math.min(indent, indentOf(each)) }),
    );
    const remedy = 'Start the key at the left edge';
    return { problem: 'its key is indented', remedy, line, edits, isCertain: true };
  }
  const separator = WRONG_SEPARATOR.exec(line.text.slice(key.length))?.[0];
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

function mendBullets({ rest }: Section): Mend | undefined {
  const bullets = rest.filter((line) => /^\s*\* +\S/.test(line.text));
  const edits = bullets.map((line) => {
    const start = line.start + indentOf(line);
    return replace({ start, end: start + 1 }, '-');
  });
  const [line] = bullets;
  if (!line || bullets.length < rest.length) return undefined;
  const remedy = 'Start each item with `-`';
  return { problem: 'its items start with `*`', remedy, line, edits, isCertain: true };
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
    return (
      mendTabs(section) ?? mendBullets(section) ?? mendNested(section, text.slice(0, section.start))
    );
  }
  return section.rest.length > 0 ? mendLines(text, section) : quoteValue(section.head);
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
