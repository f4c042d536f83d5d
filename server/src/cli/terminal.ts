import { relative, sep } from 'node:path';

// eslint-disable-next-line no-control-regex -- finding them is the point
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** A user's text without the control characters that a terminal would obey. Tabs and line feeds stay. */
export function printable(text: string): string {
  return text.replace(CONTROL, '\uFFFD');
}

/** Results go to standard output, and all else to standard error. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, process.stdout.isTTY ? 2 : undefined));
}

export function printNote(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** From a folder, by default the working directory, with forward slashes. */
export const shortPath = (path: string, from = '.'): string =>
  relative(from, path).replaceAll(sep, '/');
