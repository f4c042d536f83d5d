import { printParseErrorCode } from 'jsonc-parser';
import type { SourceFile } from '../host';
import { jsonTree, parseJson } from './json';
import type { Span } from './tree';

export interface JsonFault extends Span {
  /** A clause. It never quotes the file, which may hold secrets. */
  readonly cause: string;
}

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidCommentToken: 'JSON allows no comments',
  CommaExpected: 'a comma is missing before this',
  ColonExpected: 'a colon is missing before this',
  PropertyNameExpected: 'a key in double quotes belongs here',
  ValueExpected: 'a value belongs here',
  CloseBraceExpected: 'a closing `}` is missing',
  CloseBracketExpected: 'a closing `]` is missing',
  EndOfFileExpected: 'there is more text after its end',
  UnexpectedEndOfString: 'this string is never closed',
  InvalidEscapeCharacter: 'a backslash in this string must be doubled',
};

/** Why a file is not valid JSON, and where. */
export function jsonFaultOf(source: SourceFile): JsonFault | undefined {
  const { text, refusal } = source;
  const atStart = (cause: string): JsonFault => ({ start: 0, end: 0, cause });
  if (refusal) return atStart(refusal);
  if (parseJson(source).value !== undefined) return undefined;
  if (text.slice(0, 8).includes('\0')) return atStart('it is saved as UTF-16, not UTF-8');
  if (text.trim() === '') return atStart('it is empty');
  const [first] = jsonTree(source).errors;
  if (!first) return atStart('it is not valid JSON');
  const span = { start: first.offset, end: first.offset + first.length };
  const before = text.slice(0, first.offset).trimEnd();
  const character = text.charAt(first.offset);
  if (before.endsWith(',') && /[\]}]/.test(character)) {
    return {
      start: before.length - 1,
      end: before.length,
      cause: 'JSON allows no comma after the last item',
    };
  }
  if (/['‘’“”]/.test(character)) return { ...span, cause: 'JSON needs straight double quotes' };
  return { ...span, cause: CAUSES[printParseErrorCode(first.error)] ?? 'this is not valid JSON' };
}
