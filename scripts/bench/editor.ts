import { build } from 'esbuild';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { grouped } from '../../server/src/claude/wording';
import { ROOT } from '../editor/checkout';
import { provideSuiteHost } from '../editor/suite-hosts';
import { median, printRow } from './measure';
import { withProject } from './project';

const EXTENSION = join(ROOT, 'out/bench/extension');
const ENTRY = join(EXTENSION, 'in-editor.js');
/** An extension is activated once in an editor's life. */
const EDITOR_STARTS = 3;

/** A copy with no activation events: the real one is active before any code of ours can look. */
async function prepareExtension(): Promise<void> {
  for (const folder of ['dist', 'media', 'schemas', 'syntaxes'])
    cpSync(join(ROOT, folder), join(EXTENSION, folder), { recursive: true });
  const waiting = { ...manifest, activationEvents: [] };
  writeFileSync(join(EXTENSION, 'package.json'), JSON.stringify(waiting));
  await build({
    entryPoints: [join(ROOT, 'scripts/bench/in-editor.ts')],
    outfile: ENTRY,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
}

export async function benchEditor(): Promise<void> {
  await prepareExtension();
  const runInEditor = await provideSuiteHost(EXTENSION);
  for (const agents of [30, 1000]) {
    const samples: Record<string, number[]> = {};
    for (let start = 0; start < EDITOR_STARTS; start++) {
      await withProject(agents, async (sandbox) => {
        const results = join(sandbox.root, 'times.json');
        await runInEditor(sandbox, ENTRY, { SUBAGENT_LENS_TIMES: results });
        const times = JSON.parse(readFileSync(results, 'utf8')) as Record<string, number>;
        for (const [work, time] of Object.entries(times)) (samples[work] ??= []).push(time);
      });
    }
    for (const [work, times] of Object.entries(samples))
      printRow(`editor: ${work}, ${grouped(agents)} agents`, median(times));
  }
}
