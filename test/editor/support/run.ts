// The entry that VS Code calls in the extension host. scripts/test-editor.ts judges the result.
import { Mocha } from 'mocha';
import { appendFileSync, writeFileSync } from 'node:fs';
import { format } from 'node:util';
import { PLAN_VARIABLE, type SuitePlan } from '../../../scripts/editor/suite';

export async function run() {
  const plan: SuitePlan = JSON.parse(process.env[PLAN_VARIABLE]);
  // The host's console does not reach the terminal.
  const log = (...parts) => appendFileSync(plan.logFile, `${format(...parts)}\n`);
  Mocha.reporters.Base.consoleLog = log;

  const mocha = new Mocha({ timeout: 60_000, slow: 10_000, forbidOnly: true, grep: plan.grep });
  for (const file of plan.files) mocha.addFile(file);
  try {
    const { passes, failures } = await new Promise((resolve) => {
      const runner = mocha.run(() => resolve(runner.stats));
    });
    writeFileSync(plan.resultFile, JSON.stringify({ passes, failures }));
  } catch (error) {
    log(error);
    throw error;
  }
}
