import type { Host } from '../host';

export type EncodingFault = 'utf-16' | 'bare-cr';

/** What keeps Claude Code from reading a saved file that an editor shows well. */
export function encodingFaultOf(host: Host, path: string): EncodingFault | undefined {
  const head = host.readSaved(path)?.text.slice(0, 16) ?? '';
  // Read as UTF-8, the mark of UTF-16 is two invalid bytes, and each ASCII letter has a NUL.
  if (/^\uFFFD{0,2}\0?(?:[^\0]\0){3}/.test(head)) return 'utf-16';
  return /^\uFEFF?---[ \t]*\r+[^\r\n]/.test(head) ? 'bare-cr' : undefined;
}
