// Holds the built CLI against a larger set of recordings, where one lies beside the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './editor/checkout';
import { Sandbox } from './editor/sandbox';

const RECORDINGS = join(ROOT, '../shared/conformance');

if (existsSync(RECORDINGS)) {
  const files = ['compare.mjs', 'scenarios.jsonl', 'corpus.jsonl.gz'];
  const args = [...files.map((name) => join(RECORDINGS, name)), ...process.argv.slice(2)];
  const options = { cwd: ROOT, env: new Sandbox().env, stdio: 'inherit' } as const;
  process.exitCode = spawnSync(process.execPath, args, options).status ?? 1;
} else {
  console.log('Skipped: there is no ../shared/conformance beside this checkout.');
}
