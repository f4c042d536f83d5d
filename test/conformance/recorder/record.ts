// Records scenarios and prints what changed. `main.ts` starts this without a network.
import { createPatch } from 'diff';
import { formatObservations, readScenarios, saveObservations } from '../fixtures';
import { findBuiltIns, observe } from './observe';
import type { Installation } from './session';

async function record(claude: Installation, idPattern?: string): Promise<void> {
  const scenarios = readScenarios(idPattern);
  if (scenarios.length === 0) throw new Error(`No scenario matches ${idPattern}.`);
  const builtIns = await findBuiltIns(claude);
  const tally = { unchanged: 0, changed: 0, failed: 0 };

  for (const scenario of scenarios) {
    try {
      const observed = await observe(claude, scenario, builtIns);
      const { version } = claude;
      const before = scenario.observed ? formatObservations({ ...scenario.observed, version }) : '';
      const after = formatObservations(observed);
      saveObservations(scenario.id, observed);
      tally[before === after ? 'unchanged' : 'changed']++;
      if (before === after) continue;
      console.log(createPatch(scenario.id, before, after, scenario.observed?.version, version));
    } catch (error) {
      tally.failed++;
      console.error(`${scenario.id}: ${String(error)}`);
    }
  }
  console.log(`${tally.unchanged} unchanged, ${tally.changed} changed, ${tally.failed} failed.`);
  console.log(`Claude Code's debug logs are in ${claude.logs}`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
}

const [installation = '', idPattern] = process.argv.slice(2);
record(JSON.parse(installation), idPattern).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
