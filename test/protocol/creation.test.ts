import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folder } from '../support/folder';
import { startServer } from '../support/server';

it.skipIf(process.platform === 'win32')(
  'runs Claude Code only in a trusted workspace',
  async () => {
    const place = folder({ claude: '#!/bin/sh\ntouch "$0.ran"\n' });
    const settings = { claudePath: place.pathOf('claude') };
    const server = await startServer(place, {
      initializationOptions: { isTrusted: false, settings },
    });
    const params = { folder: place.pathOf('.claude/agents'), wish: 'Reads logs' };
    const generate = () => server.request('subagentLens/generateAgent', params);

    expect((await generate()).refusal).toContain('Trust this workspace');
    expect(existsSync(place.pathOf('claude.ran'))).toBe(false);
    await server.connection.sendNotification('subagentLens/trusted');
    expect((await generate()).refusal).toContain('no usable agent');
    expect(existsSync(place.pathOf('claude.ran'))).toBe(true);
  },
);

it('offers the personal scope while no folder is open, and plans for no other folder', async () => {
  const place = folder();
  const server = await startServer(place, { workspaceFolders: [] });
  const scopes = await server.request('subagentLens/creationScopes', {});
  expect(scopes.map(({ label }) => label)).toEqual(['Personal']);
  const elsewhere = server.request('subagentLens/planImport', { folder: place.root, text: '{}' });
  await expect(elsewhere).rejects.toThrow('no longer a place for agents');
});
