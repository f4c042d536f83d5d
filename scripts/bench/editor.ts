import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '../../server/src/claude/wording';
import { ROOT } from '../editor/checkout';
import { provideSuiteHost } from '../editor/suite-hosts';
import { printRow } from './measure';
import { withProject } from './project';

export async function benchEditor(): Promise<void> {
  const outfile = join(ROOT, 'out/bench/in-editor.js');
  const entryPoints = [join(ROOT, 'scripts/bench/in-editor.ts')];
  await build({ entryPoints, outfile, bundle: true, platform: 'node', external: ['vscode'] });
  const runInEditor = await provideSuiteHost();
  for (const agents of [30, 1000]) {
    await withProject(agents, async (sandbox) => {
      const results = join(sandbox.root, 'times.json');
      await runInEditor(sandbox, outfile, { SUBAGENT_LENS_TIMES: results });
      const times = JSON.parse(readFileSync(results, 'utf8')) as Record<string, number>;
      for (const [work, time] of Object.entries(times))
        printRow(`editor: ${work}, ${grouped(agents)} agents`, time);
    });
  }
}
