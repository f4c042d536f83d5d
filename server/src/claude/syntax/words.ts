import { isText, type Node, type Span, type TextNode } from './tree';

/** A piece of a string value, with its own place. */
export interface Word extends Span {
  readonly text: string;
}

/** Finds pieces of a value, in order, in its source. One hidden by escapes gets the whole span. */
export function locateWords(text: string, within: Span, pieces: readonly string[]): Word[] {
  const source = text.slice(within.start, within.end);
  let from = 0;
  return pieces.map((piece) => {
    const index = source.indexOf(piece, from);
    if (index < 0) return { text: piece, start: within.start, end: within.end };
    from = index + piece.length;
    return { text: piece, start: within.start + index, end: within.start + from };
  });
}

/** A string value as one word, without its quotes. */
export function wordOf(node: Node | undefined): Word | undefined {
  if (!isText(node)) return undefined;
  const quote = node.style === 'single' || node.style === 'double' ? 1 : 0;
  return { text: node.value, start: node.start + quote, end: node.end - quote };
}

const LIST_ENTRY = /(?:\([^)]*\)?|[^(, ])+/g;

/** Splits at commas and spaces outside parentheses. Line breaks do not split. */
export function splitList(value: string): string[] {
  const pieces = value.match(LIST_ENTRY) ?? [];
  return pieces.map((piece) => piece.trim()).filter((piece) => piece !== '');
}

/** The strings of a field that takes one string or a list of them. Other items are dropped. */
export function stringsOf(node: Node | undefined): TextNode[] {
  if (node?.kind === 'list') return node.items.filter(isText);
  return isText(node) ? [node] : [];
}

/** The entries of a field such as `tools` or `skills`, as Claude Code splits it. */
export function listWords(text: string, node: Node | undefined): Word[] {
  const words: Word[] = [];
  for (const item of stringsOf(node)) {
    for (const word of locateWords(text, item, splitList(item.value))) words.push(word);
  }
  return words;
}
