const LONGEST_QUOTE = 80;
// eslint-disable-next-line no-control-regex -- `\p{Cc}` takes V8 far longer to compile
const CONTROLS = /[\0-\x1f\x7f-\x9f]+/g;

const HALF_CHARACTER = /[\ud800-\udbff]$/;

/** At most `length` units of the text, with an ellipsis if there is more. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(HALF_CHARACTER, '')}…` : text;
}

/** A user's text in backticks, on one line and of modest length, for a message. */
export function quoted(text: string): string {
  const short = shortened(text, LONGEST_QUOTE);
  return `\`${short.replace(CONTROLS, ' ').replaceAll('`', "'")}\``;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

/** 15000 as "15,000". `Intl` would add milliseconds to every start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 tool", "2 tools". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
