// "Try a guard" against what Claude Code did with the same hooks and the same call.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agentNamed } from '../../server/src/claude/agents/collection';
import { readSample } from '../../server/src/claude/trial/sample';
import { planTrial } from '../../server/src/claude/trial/trial';
import { startSession } from '../../server/src/claude/workspace/sessions';
import { runGuards } from '../../server/src/host/run-guards';
import { readRecordings } from './fixtures';
import { layOut } from './lay-out';
import { workspaceOf } from './prediction';

/** Their outcome depends on whether `/bin/sh` is dash, as it was in the recording. */
const DASH_ONLY = /^(bashism|sh-missing)/;

const recordings = readRecordings('^(hook|generated-guard)-').filter(({ call }) => call);

describe.skipIf(process.platform === 'win32').each(recordings)('$id', (recording) => {
  const calls = Object.entries(recording.observed.agents)
    .map(([name, { background }]) => ({ name, observed: background?.call }))
    .filter(({ name }) => !DASH_ONLY.test(name));

  test.each(calls)('$name: $observed', async ({ name, observed }) => {
    const place = layOut(recording);
    vi.stubEnv('HOME', place.env.HOME);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      place.remove();
    });
    const session = startSession(workspaceOf(place));
    const call = readSample(session, recording.call.name, JSON.stringify(recording.call.input));
    const trial = planTrial(agentNamed(session, name), call);
    const { outcome } = await runGuards(trial, new AbortController().signal);
    expect(outcome === 'blocked' ? 'refused' : 'ran').toBe(observed);
  });
});
