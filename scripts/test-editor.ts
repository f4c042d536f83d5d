// Runs test/editor/*.test.ts in a real extension host, on a copy of examples/.
//   npm run test:editor -- [PART-OF-FILE-NAME...] [--grep TITLE] [--deadline SECONDS]
import { build } from 'esbuild';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ROOT } from './editor/checkout';
import { main } from './editor/main';
import { Sandbox } from './editor/sandbox';
import { PLAN_VARIABLE, type SuitePlan, type SuiteResult } from './editor/suite';
import { provideSuiteHost } from './editor/suite-hosts';

const SOURCES = join(ROOT, 'test/editor');
const BUNDLES = join(ROOT, 'out/editor');
const ENTRY = 'support/run.ts';

const bundleOf = (source: string): string => join(BUNDLES, source.replace(/\.ts$/, '.js'));

async function bundleTests(filters: string[]): Promise<string[]> {
  const isChosen = (name: string): boolean =>
    filters.length === 0 || filters.some((filter) => `test/editor/${name}`.includes(filter));
  const tests = readdirSync(SOURCES).filter((name) => name.endsWith('.test.ts') && isChosen(name));
  if (tests.length === 0) throw new Error('No test file in test/editor matches.');
  await build({
    entryPoints: [ENTRY, ...tests].map((source) => join(SOURCES, source)),
    outbase: SOURCES,
    outdir: BUNDLES,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });
  return tests.map(bundleOf);
}

async function failAfter(seconds: number): Promise<never> {
  await setTimeout(seconds * 1000);
  throw new Error(`The editor suite did not end within ${seconds} seconds.`);
}

function judge(resultFile: string): void {
  if (!existsSync(resultFile)) throw new Error('The extension host died before the suite ended.');
  const { passes, failures } = JSON.parse(readFileSync(resultFile, 'utf8')) as SuiteResult;
  if (failures > 0) throw new Error(`Editor tests failed: ${failures}.`);
  if (passes === 0) throw new Error('The editor suite ran no test.');
}

main(async () => {
  const { values, positionals } = parseArgs({
    options: { grep: { type: 'string' }, deadline: { type: 'string', default: '600' } },
    allowPositionals: true,
  });
  const files = await bundleTests(positionals);
  const runSuite = await provideSuiteHost();
  const sandbox = new Sandbox();
  sandbox.createProject({ examples: true });
  const plan: SuitePlan = {
    files,
    grep: values.grep,
    logFile: join(sandbox.root, 'mocha.log'),
    resultFile: join(sandbox.root, 'result.json'),
  };
  try {
    await Promise.race([
      runSuite(sandbox, bundleOf(ENTRY), { [PLAN_VARIABLE]: JSON.stringify(plan) }),
      failAfter(Number(values.deadline)),
    ]);
  } finally {
    if (existsSync(plan.logFile)) console.log(readFileSync(plan.logFile, 'utf8'));
  }
  judge(plan.resultFile);
});
