// Runs test/browser. The workbench now and then loses a click or the focus, so a file that fails
// runs once more, in a fresh editor. A single test cannot be repeated: each builds on the last.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './editor/checkout';

const VITEST = join(ROOT, 'node_modules/vitest/vitest.mjs');
const RESULTS = join(ROOT, 'out/browser-results.json');

interface Results {
  readonly testResults: readonly { name: string; status: string }[];
}

function runVitest(args: readonly string[]): number {
  rmSync(RESULTS, { force: true });
  const config = ['--config', 'test/browser/vitest.config.mjs'];
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${RESULTS}`];
  const options = { cwd: ROOT, stdio: 'inherit' } as const;
  return (
    spawnSync(process.execPath, [VITEST, 'run', ...config, ...reporters, ...args], options)
      .status ?? 1
  );
}

function failedFiles(): string[] {
  if (!existsSync(RESULTS)) return [];
  const { testResults } = JSON.parse(readFileSync(RESULTS, 'utf8')) as Results;
  return testResults.filter(({ status }) => status === 'failed').map(({ name }) => name);
}

const filters = process.argv.slice(2);
process.exitCode = runVitest(filters);
const failed = filters.length === 0 ? failedFiles() : [];
if (failed.length > 0) {
  console.log(`Once more, in a fresh editor: ${failed.join(', ')}`);
  process.exitCode = runVitest(failed);
}
