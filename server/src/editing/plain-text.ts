// Text for the places that show no Markdown, and the groundwork for those that do.

/** Any text, with a space for each run of white space and control characters. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

/** Our own wording without its backticks. */
export const unmarked = (text: string): string => text.replaceAll('`', '');
