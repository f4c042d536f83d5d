import type { Host } from '../host';

export type EncodingFault = 'utf-16' | 'bare-cr';

const HEAD_LENGTH = 16;
/** Read as UTF-8, the mark of UTF-16 is two invalid bytes, and each ASCII letter has a NUL. */
const UTF_16 = /^\uFFFD{0,2}\0?(?:[^\0]\0){3}/;

const FENCE_WITH_BARE_CR = /^\uFEFF?---[ \t]*\r+[^\r\n]/;

/** What keeps Claude Code from reading a saved file that an editor shows well. */
export function encodingFaultOf(host: Host, path: string): EncodingFault | undefined {
  const head = host.readSaved(path)?.text.slice(0, HEAD_LENGTH) ?? '';
  if (UTF_16.test(head)) return 'utf-16';
  return FENCE_WITH_BARE_CR.test(head) ? 'bare-cr' : undefined;
}
