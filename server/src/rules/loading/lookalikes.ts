// Characters that word processors and chat windows put in place of plain ones.
import type { Agent } from '../../claude/agents/agent';
import { replace, type TextEdit } from '../../claude/changes';
import { textOf } from '../../claude/syntax/lines';
import type { Word } from '../../claude/syntax/words';
import { fieldNamedBy, isProse } from '../keys/fields';
import { linesIn } from './outline';

export interface Lookalike extends TextEdit {
  /** As a noun phrase. */
  readonly kind: string;
  readonly field: string | undefined;
}

interface Swap {
  readonly kind: string;
  readonly pattern: RegExp;
  readonly plain: string;
}

const UNUSUAL = /[^\t\n\r -~]/;
const INVISIBLES = String.raw`\u200b-\u200f\u2060\ufeff\u00ad`;
const DASHES = String.raw`\u2010-\u2015\u2212`;
const INVISIBLE = new RegExp(`[${INVISIBLES}]`, 'g');
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const DASH = new RegExp(`[${DASHES}]`, 'g');

/** In what leads up to a value: the indentation, a list's dash, the key and its colon. */
const IN_LEAD: readonly Swap[] = [
  { kind: 'an invisible character', pattern: INVISIBLE, plain: '' },
  { kind: 'a non-breaking or wide space', pattern: ODD_SPACE, plain: ' ' },
  { kind: 'a typographic dash', pattern: DASH, plain: '-' },
  { kind: 'a bullet', pattern: /•/g, plain: '-' },
  { kind: 'a full-width colon', pattern: /：[ ]?/g, plain: ': ' },
];

/** In names and keywords, where no such character is meant. */
const IN_WORDS: readonly Swap[] = [
  {
    kind: 'an invisible character',
    pattern: /(?<=^|[ -~])[\u200b-\u200f\u2060\u00ad]/g,
    plain: '',
  },
  { kind: 'a typographic dash', pattern: /(?<=\w)[\u2010-\u2015\u2212](?=\w)/g, plain: '-' },
  { kind: 'a full-width comma', pattern: /(?<=\w)[，、] ?(?=\w)/g, plain: ', ' },
  {
    kind: 'a typographic quote',
    pattern: /[“”„‘’](?<=(?:^|[[,]\s*).)|[“”‘’](?=\s*(?:$|[,\]]))(?<=[“”„‘’].+)/g,
    plain: '',
  },
];

/** In hooks and servers, whose commands may hold any character between the quotes. */
const AROUND_TEXT: readonly Swap[] = [
  {
    kind: 'a typographic quote',
    pattern: /^[“„](?=[^"\\]*[”“]$)|[”“]$(?<=^[“„][^"\\]+)/g,
    plain: '"',
  },
];

/** What a copy from a terminal or a damaged file leaves. They are text nowhere. */
const CONTROLS: readonly Swap[] = [
  // eslint-disable-next-line no-control-regex -- finding them is the point
  { kind: "a terminal's colour code", pattern: /\x1b\[[\d;]*m/g, plain: '' },
  { kind: 'a NUL character', pattern: /\0+/g, plain: '' },
];

/** Captures the key, if the line has one. */
const LEAD = new RegExp(
  `^[\\s${INVISIBLES}]*(?:[-${DASHES}•]\\s+)?(?:([-\\w${INVISIBLES}${DASHES}]+)\\s*[:：]\\s*)?`,
);

function swapsIn(
  text: string,
  start: number,
  swaps: readonly Swap[],
  field: string | undefined,
): Lookalike[] {
  if (!UNUSUAL.test(text)) return [];
  return swaps.flatMap(({ kind, pattern, plain }) =>
    [...text.matchAll(pattern)].map(({ index, 0: found }) => {
      const span = { start: start + index, end: start + index + found.length };
      return { ...replace(span, plain), kind, field };
    }),
  );
}

const COMMENT = /(^|\s)#.*/;

function lookalikesIn(line: Word, lead: string, field: string): Lookalike[] {
  const inLead = swapsIn(lead, line.start, IN_LEAD, field);
  if (isProse(field)) return inLead;
  const text = line.text.slice(lead.length).replace(COMMENT, '').trimEnd();

  const holdsCommands = field === 'hooks' || field === 'mcpServers';
  const swaps = holdsCommands ? AROUND_TEXT : IN_WORDS;
  return [...inLead, ...swapsIn(text, line.start + lead.length, swaps, field)];
}

const INDENT_OR_BULLET = new RegExp(`^[^\\S\\ufeff]|^[-${DASHES}•]`);
const ODD_INDENT = /^[^\S \t]\s*/;

/** The lookalikes that stand where YAML or Claude Code needs the plain character. */
export function typographyOf({ source: { text }, frontmatter }: Agent): Lookalike[] {
  const yaml = textOf(text, frontmatter.yaml);
  if (!UNUSUAL.test(yaml)) return [];
  const controls = swapsIn(yaml, frontmatter.yaml.start, CONTROLS, undefined);
  if (controls.length > 0) return controls;
  const found: Lookalike[] = [];
  let field: string | undefined;
  for (const line of linesIn(text, frontmatter.yaml)) {
    const [lead = '', key] = LEAD.exec(line.text) ?? [];
    const isTopLevel = key !== undefined && !INDENT_OR_BULLET.test(lead);
    if (isTopLevel) field = fieldNamedBy(key.replace(INVISIBLE, '').replace(DASH, '-'));
    else if (/^\p{L}/u.test(line.text)) field = undefined;
    if (!field || !UNUSUAL.test(line.text)) continue;
    // Below its first line, prose is all text but for an indentation that starts with a lookalike.
    const ownLead = isTopLevel || !isProse(field) ? lead : (ODD_INDENT.exec(lead)?.[0] ?? '');
    found.push(...lookalikesIn(line, ownLead, field));
  }
  return found.sort((one, other) => one.start - other.start);
}
