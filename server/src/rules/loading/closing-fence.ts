// Where the author meant the frontmatter to end, which may not be where Claude Code ends it.
import type { Agent } from '../../claude/agents/agent';
import { lineAround, wholeLines } from '../../claude/syntax/lines';
import type { Span } from '../../claude/syntax/tree';
import type { Word } from '../../claude/syntax/words';
import { isField, isProse } from '../keys/fields';
import { fieldOf, isBlank, keyOf, linesIn, looksLikeYaml } from './outline';

export const isFence = ({ text }: Word): boolean => /^-{3,}\s*$/.test(text);

const ITEM_OR_FENCE = /^(-|---)\s*$/;

/** A line that is no fence, but was meant as one. */
export const isMangledFence = (line: Word): boolean =>
  /^(?:[\p{Pd}\u2212][\p{Pd}\u2212 ]*|\.{3}|…|[_*=+~]{3,})\s*$/v.test(line.text) &&
  !ITEM_OR_FENCE.test(line.text);

export interface EarlyFence {
  /** The dashes at which Claude Code stops. */
  readonly dashes: Span;
  /** They have a line to themselves, and are in no value. */
  readonly isOwnLine: boolean;
  /** Their line, and the fence that opens a second block right below it. */
  readonly lines: Span;
  /** The fence that was meant. */
  readonly closing: Word | undefined;
  readonly lostFields: readonly string[];
}

/** Enough for some blank lines and a key. */
const LOOK_AHEAD = 40;
const NEXT_FENCE = /^\s*---\r?\n/;
const NEXT_KEY = /^\s*([\w-]+):/;

export function earlyFenceOf({ source: { text }, frontmatter }: Agent): EarlyFence | undefined {
  const { yaml, bodyStart, state } = frontmatter;
  if (bodyStart === 0 || state === 'refused') return undefined;
  const line = lineAround(text, yaml.end);
  const isOwnLine = line.start === yaml.end;
  const own = wholeLines(text, { start: yaml.end, end: bodyStart });
  const reopening = isOwnLine
    ? NEXT_FENCE.exec(text.slice(own.end, own.end + LOOK_AHEAD))
    : undefined;
  const from = own.end + (reopening?.[0].length ?? 0);
  const nextKey = NEXT_KEY.exec(text.slice(from, from + LOOK_AHEAD))?.[1];
  if (isOwnLine && !isField(nextKey ?? '')) return undefined;

  const below = linesIn(text, { start: from, end: text.length });
  const closing = below.find(isFence);
  const between = below.slice(0, closing && below.indexOf(closing));
  const prose = between.findIndex((each) => !looksLikeYaml(each));
  const isCutMidLine = /[^\s-]/.test(text.slice(bodyStart, line.end));
  const cut =
    prose < 0 || (closing && !isOwnLine && isCutMidLine) ? between : between.slice(0, prose);
  const lostFields = [...new Set(cut.flatMap((each) => keyOf(each) ?? []).filter(isField))];
  const goesOn = isCutMidLine || (prose < 0 && /^\s+\S/.test(between[0]?.text ?? ' -'));
  if (lostFields.length === 0 && !(closing && goesOn)) return undefined;
  const dashes = { start: yaml.end, end: yaml.end + text.slice(yaml.end).search(/[^-]|$/) };
  const lines = { start: own.start, end: from };
  return { dashes, isOwnLine, lines, closing: cut === between ? closing : undefined, lostFields };
}

export type MissingFence = { readonly mangled: Word } | { readonly after: Word };

const EXAMPLE_START = /^(<|Examples?\b)/;

/** Where the fields end and the prompt starts, among lines that have no fence between the two. */
export function missingFenceIn(lines: readonly Word[]): MissingFence | undefined {
  let last: Word | undefined;
  let isInProse = false;
  for (const [index, line] of lines.entries()) {
    if (isMangledFence(line)) return { mangled: line };
    const followsGap = index > 0 && isBlank(lines[index - 1] ?? line);
    const goesOn = isInProse && (!followsGap || EXAMPLE_START.test(line.text));
    const isHeading = followsGap && /^#+ /.test(line.text) && !fieldOf(lines[index + 1] ?? line);
    if (isHeading || (!looksLikeYaml(line) && !goesOn)) break;
    if (fieldOf(line)) isInProse = isProse(keyOf(line) ?? '');
    if (!isBlank(line)) last = line;
  }
  return last && { after: last };
}
