import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { planImport } from '../../editing/creation/import-json';
import { create, originFor } from './create';
import type { ScopeOptions } from './scope-options';

export async function runImport(file: string, options: ScopeOptions): Promise<void> {
  const origin = originFor(options);
  const text = String(await (file === '-' ? buffer(process.stdin) : readFile(file)));
  create(origin, planImport(origin, { path: file, text, isOpen: true }));
}
