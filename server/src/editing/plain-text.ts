// Text for the places that show no Markdown, and the groundwork for those that do.

/** Any text, with a space for each run of white space and control characters. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

/** Marks the cut, and makes none in the middle of an emoji. */
export function cutTo(longest: number, text: string): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/\p{Cs}$/u, '')}…` : text;
}

/** Our own wording without its backticks. */
export const unmarked = (text: string): string => text.replaceAll('`', '');
