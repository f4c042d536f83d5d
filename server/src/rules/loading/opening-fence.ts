// The fields of a file that does not start with a fence.
import type { SourceFile } from '../../claude/host';
import { textStart } from '../../claude/syntax/lines';
import type { Word } from '../../claude/syntax/words';
import { isField } from '../keys/fields';
import { isMangledFence } from './closing-fence';
import { isBlank, keyOf, linesIn } from './outline';

export interface Opening {
  /** The lines above it. */
  readonly lead: readonly Word[];
  /** The fence, as far as it is one. It may share its line with the first field. */
  readonly fence: Word | undefined;
  /** From the first field to the end of the file. */
  readonly rest: readonly Word[];
}

const MOST_LEADING_LINES = 40;
const MOST_LEADING_CHARACTERS = 8000;
const MOST_LINES_TO_A_FIELD = 10;
const ANY_KEY = /^[^\w\n]*[a-z]\w*["']?[ \t]*:/m;

export const isCodeFence = ({ text }: Word): boolean => /^(```|~~~)/.test(text);
export const isInvisible = ({ text }: Word): boolean => /^[\s\p{Cf}]*$/v.test(text);

export const saysSomething = (line: Word): boolean => !isInvisible(line) && !isCodeFence(line);

/** Whether these lines start with keys, among them one that only an agent would have there. */
function startsWithFields(lines: readonly Word[]): boolean {
  const [first, ...others] = lines
    .slice(0, MOST_LEADING_LINES)
    .filter((line) => !isBlank(line) && !line.text.startsWith('#'));
  if (!first || !keyOf(first)) return false;
  const keys = [first, ...others.slice(0, MOST_LINES_TO_A_FIELD)].flatMap(
    (line) => keyOf(line) ?? [],
  );
  return keys.some(isField) && (keys.includes('name') || !keys.includes('title'));
}

/** Also with a comment or the word `yaml` after it. */
const LABELLED_FENCE = /^---\s*(#.*|ya?ml\s*)?$/;

function openingAt(lines: readonly Word[], index: number, line: Word): Opening | undefined {
  if (isInvisible(line)) return undefined;
  const [lead, below] = [lines.slice(0, index), lines.slice(index + 1)];
  const visible = { ...line, text: line.text.replace(/^[\s\p{Cf}]+/v, '') };
  const isFence =
    LABELLED_FENCE.test(visible.text) || isMangledFence(visible) || isCodeFence(visible);
  if (isFence) return startsWithFields(below) ? { lead, fence: line, rest: below } : undefined;
  if (!lead.every(isInvisible)) return undefined;
  const dashes = /^(?:\p{Pd}+ *)?/u.exec(line.text)?.[0] ?? '';
  const start = line.start + dashes.length;
  const rest = [{ ...line, start, text: line.text.slice(dashes.length) }, ...below];
  if (!keyOf(rest[0] ?? line) || !startsWithFields(rest)) return undefined;
  return { lead, fence: dashes ? { ...line, text: dashes, end: start } : undefined, rest };
}

export function openingOf({ text }: SourceFile): Opening | undefined {
  if (!ANY_KEY.test(text.slice(0, MOST_LEADING_CHARACTERS))) return undefined;
  const lines = linesIn(text, { start: textStart(text), end: text.length });
  for (const [index, line] of lines.slice(0, MOST_LEADING_LINES).entries()) {
    const opening = openingAt(lines, index, line);
    if (!opening) continue;
    // A guide shows frontmatter in a code block, under a heading. A chat answer has a line at most.
    const said = opening.lead.filter(saysSomething);
    const isShown = [...opening.lead, line].some(isCodeFence);
    const isGuide = said.length > 1 || said.some((each) => each.text.startsWith('#'));
    return isShown && isGuide ? undefined : opening;
  }
  return undefined;
}
