import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { planImport } from '../../editing/creation/import-json';
import { create, originFor } from './create';
import type { ScopeOptions } from './scope-options';

export async function runImport(file: string, options: ScopeOptions): Promise<void> {
  const origin = originFor(options);
  const read = file === '-' ? buffer(process.stdin) : readFile(file);
  const text = await read.then(String, (cause: unknown) => {
    throw new Error(`Could not read ${file}: ${(cause as Error).message}`, { cause });
  });
  create(origin, planImport(origin, { path: file, text, isOpen: true }));
}
