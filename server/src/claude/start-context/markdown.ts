// How Claude Code reads the Markdown of an instruction file.
import { cached } from '../derived';
import { bodyOf, frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { nodeAt, type Span } from '../syntax/tree';
import { listWords } from '../syntax/words';

export interface Import extends Span {
  /** As written after the `@`, without a `#fragment` or the sentence's punctuation. */
  readonly path: string;
}

export interface Instructions {
  /** What the model gets: no frontmatter, and no comment that stands by itself. */
  readonly text: string;
  readonly imports: readonly Import[];
  /** Its `paths` name some files, and not all. */
  readonly isScoped: boolean;
}

const FENCED_CODE = /^[ \t]*(?<fence>`{3,}|~{3,})[^]*?(?:^[ \t]*\k<fence>|(?![^]))/;
const COMMENT = /<!--[^]*?(?:-->|(?![^]))/;
const CODE_SPAN = /(?<!`)(?<ticks>`{1,3})[^`\n][^\n]*?\k<ticks>/;
const LITERAL = new RegExp(
  [FENCED_CODE, COMMENT, CODE_SPAN].map(({ source }) => source).join('|'),
  'gm',
);
const IMPORT = /(?<=(?:^|\s)[*_]{0,3})@((?:\\ |[^\s\\])+)/g;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;
const INDENTED = /^(?: {4}|\t)/;

const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');

/** Indented lines are code after an empty line, unless they go on with a list. */
function blankIndentedCode(text: string): string {
  let isInList = false;
  let mayBeCode = true;
  const lines = text.split('\n').map((line) => {
    if (line.trim() === '') mayBeCode = true;
    else if (INDENTED.test(line) && mayBeCode && !isInList) return blanked(line);
    else {
      isInList = LIST_ITEM.test(line) || (isInList && (!mayBeCode || /^\s/.test(line)));
      mayBeCode = false;
    }
    return line;
  });
  return lines.join('\n');
}

function importsIn(source: SourceFile): Import[] {
  const { bodyStart } = frontmatterOf(source);
  const prose = blankIndentedCode(source.text.slice(bodyStart)).replace(LITERAL, blanked);
  return [...prose.matchAll(IMPORT)].map(({ 0: whole, 1: written = '', index }) => ({
    path: written.replace(/#.*|[.,;:!?*_]{1,9}$/, '').replaceAll('\\ ', ' '),
    start: bodyStart + index,
    end: bodyStart + index + whole.length,
  }));
}

function withoutBlockComments(body: string): string {
  return body.replace(LITERAL, (literal: string, _fence, _span, index: number) =>
    literal.startsWith('<!--') && (index === 0 || body[index - 1] === '\n') ? '' : literal,
  );
}

export const instructionsIn = cached((source: SourceFile): Instructions => {
  const paths = listWords(source.text, nodeAt(frontmatterOf(source).fields, 'paths'));
  return {
    text: withoutBlockComments(bodyOf(source)).trim(),
    imports: importsIn(source),
    isScoped: paths.some(({ text }) => text !== '**'),
  };
});
