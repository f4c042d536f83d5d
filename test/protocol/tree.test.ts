import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';
import { startServer } from '../support/server';

test('the tree follows unsaved text, down to a colour that is taken out', async () => {
  const server = await startServer(folder({ [AGENT]: agentText('color: red') }));
  const row = async () => (await server.request('subagentLens/agentTree'))[0].children[0];
  expect(await row()).toMatchObject({ name: 'reviewer', color: 'red' });
  await server.type(AGENT, agentText('', 'typed'));
  expect(await row()).toMatchObject({ name: 'typed', color: null });
});

test('a command says why it does not apply', async () => {
  const server = await startServer(folder({ [AGENT]: agentText(''), 'README.md': '' }));
  const ask = (name, command) =>
    server.request('subagentLens/plans', { agent: { uri: server.uriOf(name) }, command });
  expect(await ask(AGENT, 'enableAgent')).toEqual({ refusal: 'reviewer is not disabled.' });
  expect((await ask('README.md', 'deleteAgent')).refusal).toContain('not an agent');
});

test.skipIf(process.platform === 'win32')('a link is not moved', async () => {
  const place = folder({ 'shelf/a.md': agentText('', 'a'), [AGENT]: agentText('') });
  symlinkSync('../../shelf/a.md', place.pathOf('.claude/agents/a.md'));
  const server = await startServer(place);
  const agent = { uri: server.uriOf('.claude/agents/a.md') };
  const { plans } = await server.request('subagentLens/plans', { agent, command: 'moveAgent' });
  expect(plans).toMatchObject([{ title: 'Personal', refusal: expect.stringContaining('link') }]);
});
