import { parseDocument } from 'yaml';
import { countUpTo } from '../syntax/lines';
import type { Span } from '../syntax/tree';

/** YAML after Claude Code's repair, which only ever adds characters. */
export interface Repair {
  readonly text: string;
  /** The values that it put in quotes, in the original text. */
  readonly quoted: readonly Span[];
  readonly originalOffset: (offset: number) => number;
}

const SIMPLE_LINE = /^([A-Za-z_-]+:[ \t]+)(\S[^\r]*)\r?$/;
const NEEDS_QUOTES = /: |[{}[\]*&#!|>%@`]|^,/;
const RISKY_WITH_CRLF = /^["'|>&!#]|^\*[\w-]+(\s|$)| #|^\[(?!.*\]\s*$)|^\{(?!.*\}\s*\S)/;

function staysAsWritten(value: string): boolean {
  if (/^(["']).*\1$/s.test(value)) return true;
  return /^["'[]/.test(value) && parseDocument(value, { prettyErrors: false }).errors.length === 0;
}

function rewrite(yaml: string, shouldQuote: (value: string) => boolean): Repair {
  const added: number[] = [];
  const quoted: Span[] = [];
  let text = '';
  const add = (character: string): void => {
    added.push(text.length);
    text += character;
  };

  for (const line of yaml.split('\n')) {
    const [, head = '', value = ''] = SIMPLE_LINE.exec(line) ?? [];
    if (value !== '' && shouldQuote(value)) {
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
  return { text: text.slice(0, -1), quoted, originalOffset };
}

/** What Claude Code tries, in order, when frontmatter does not parse. */
export function* repairsOf(yaml: string): Generator<Repair> {
  const isCrlf = yaml.includes('\r\n');
  if (isCrlf) yield rewrite(yaml, () => false);
  const repair = rewrite(yaml, (value) => NEEDS_QUOTES.test(value) && !staysAsWritten(value));
  const isRisky = ({ start, end }: Span): boolean => RISKY_WITH_CRLF.test(yaml.slice(start, end));
  if (!isCrlf || !repair.quoted.some(isRisky)) yield repair;
}
