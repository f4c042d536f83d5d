import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { agentWithHook } from '../../server/src/rules/hooks/own-hooks';
import { folder } from '../support/folder';
import { AGENT } from '../support/project';
import { startServer } from '../support/server';

async function planned(command, initializationOptions = {}) {
  const place = folder({ [AGENT]: agentWithHook({ command }) });
  const server = await startServer(place, { initializationOptions });
  const sample = { ref: { uri: server.uriOf(AGENT) }, tool: 'Bash', input: 'ls' };
  const plan = await server.request('subagentLens/planTrial', sample);
  const run = (...token) =>
    server.connection.sendRequest('subagentLens/runTrial', { ...sample, ...plan }, ...token);
  return { server, run, hasRun: () => existsSync(place.pathOf('ran')) };
}

describe.skipIf(process.platform === 'win32')('a trial', () => {
  test('runs only when asked to', async () => {
    const { run, hasRun } = await planned('touch ran');
    expect(hasRun()).toBe(false);
    expect(await run()).toMatchObject({ outcome: 'allowed' });
    expect(hasRun()).toBe(true);
  });

  test('does not run in an untrusted workspace', async () => {
    const { run, hasRun } = await planned('touch ran', { isTrusted: false });
    await expect(run()).rejects.toThrow('not trusted');
    expect(hasRun()).toBe(false);
  });

  test('runs no command but those that were shown', async () => {
    const { server, run, hasRun } = await planned('echo');
    await server.type(AGENT, agentWithHook({ command: 'touch ran' }));
    await expect(run()).rejects.toThrow('have changed');
    expect(hasRun()).toBe(false);
  });

  test('can be cancelled', async () => {
    const { run, hasRun } = await planned('touch ran; sleep 600');
    const source = new CancellationTokenSource();
    const verdict = run(source.token);
    await vi.waitFor(() => expect(hasRun()).toBe(true), { timeout: 20_000 });
    source.cancel();
    expect(await verdict).toBeNull();
  });
});
