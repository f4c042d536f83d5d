import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { readSample } from '../claude/trial/sample';
import { describeTrial, planTrial } from '../claude/trial/trial';
import { explainVerdict } from '../claude/trial/verdict';
import { runGuards } from '../host/run-guards';
import { abortOnSignals } from './signals';
import { print, printable, printJson, printNote } from './terminal';
import { findAgent, openWorkspace } from './workspace-options';

export interface TryOptions {
  readonly cwd?: string;
  readonly yes?: boolean;
  readonly json?: boolean;
}

async function confirm(): Promise<void> {
  if (!process.stdin.isTTY)
    throw new Error('There is no terminal to ask in. Add --yes to run them.');
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write('Run them? [y/N] ');
  const answer = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  lines.close();
  if (!/^y(es)?$/i.test(String(answer[0]).trim())) throw new Error('Nothing was run.');
}

export async function tryGuards(
  { name, tool, input }: Record<'name' | 'tool' | 'input', string>,
  options: TryOptions,
): Promise<void> {
  const agent = findAgent(openWorkspace(options), name);
  const trial = planTrial(agent, readSample(agent.session, tool, input));
  if (trial.guards.length > 0) {
    printNote(
      `These hooks match. They will run, and the call will not.\n\n${describeTrial(trial)}\n`,
    );
    if (!options.yes) await confirm();
  }
  // A hook has its own process group, which the terminal's Ctrl+C does not reach.
  const stop = abortOnSignals(new Error('Stopped. The hooks were ended.'));
  const verdict = await runGuards(trial, stop);
  if (options.json) printJson(verdict);
  else print(printable(`${verdict.headline}.\n\n${explainVerdict(verdict)}`.trim()));
  if (verdict.outcome === 'failed') process.exitCode = 1;
}
