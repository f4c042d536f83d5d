import { parseDocument } from 'yaml';
import { countUpTo } from '../syntax/lines';
import type { Span } from '../syntax/tree';

/** YAML after Claude Code's repair, which only ever adds characters. */
export interface Repair {
  readonly text: string;
  /** The values that it put in quotes, in the original text. */
  readonly quoted: readonly Span[];
  /** False for the second attempt, which reads CRLF as LF. */
  readonly keepsCarriageReturns: boolean;
  readonly originalOffset: (offset: number) => number;
}

const SIMPLE_LINE = /^([A-Za-z_-]+:[ \t]+)(\S.*)(\r?)$/;
const NEEDS_QUOTES = /: |[{}[\]*&#!|>%@`]/;
const RISKY_WITH_CRLF = /^["'|>&!#]|^\*[\w-]+(\s|$)| #|^\[(?!.*\]\s*$)|^\{(?!.*\}\s*\S)/;

function staysAsWritten(value: string): boolean {
  if (/^(["']).*\1$/s.test(value)) return true;
  return /^["'[]/.test(value) && parseDocument(value, { prettyErrors: false }).errors.length === 0;
}

function rewrite(yaml: string, keepsCarriageReturns: boolean): Repair {
  const added: number[] = [];
  const quoted: Span[] = [];
  let text = '';
  const add = (character: string): void => {
    added.push(text.length);
    text += character;
  };

  for (const line of yaml.split('\n')) {
    const [, head = '', value = '', carriageReturn] = SIMPLE_LINE.exec(line) ?? [];
    const isSeen = !(keepsCarriageReturns && carriageReturn);
    if (isSeen && NEEDS_QUOTES.test(value) && !staysAsWritten(value)) {
      text += head;
      const start = text.length - added.length;
      quoted.push({ start, end: start + value.length });
      add('"');
      for (const piece of value.split(/(?=["\\])/)) {
        if (/^["\\]/.test(piece)) add('\\');
        text += piece;
      }
      add('"');
      text += line.slice(head.length + value.length);
    } else {
      const tabs = /^\t*/.exec(line)?.[0].length ?? 0;
      for (let tab = 0; tab < tabs; tab++) {
        text += ' ';
        add(' ');
      }
      text += line.slice(tabs);
    }
    text += '\n';
  }
  const originalOffset = (offset: number): number => offset - countUpTo(added, offset - 1);
  return { text: text.slice(0, -1), quoted, keepsCarriageReturns, originalOffset };
}

/** What Claude Code tries, in order, when frontmatter does not parse. */
export function* repairsOf(yaml: string): Generator<Repair> {
  yield rewrite(yaml, true);
  if (!yaml.includes('\r\n')) return;
  const repair = rewrite(yaml, false);
  const isRisky = ({ start, end }: Span): boolean => RISKY_WITH_CRLF.test(yaml.slice(start, end));
  if (!repair.quoted.some(isRisky)) yield repair;
}
