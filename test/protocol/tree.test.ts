import { mkdirSync, symlinkSync } from 'node:fs';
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

test('rows follow the names, also while one is typed', async () => {
  const files = { [AGENT]: agentText(''), '.claude/agents/a.md': agentText('', 'writer') };
  const server = await startServer(folder(files));
  const names = async () =>
    (await server.request('subagentLens/agentTree'))[0].children.map(({ name }) => name);
  expect(await names()).toEqual(['reviewer', 'writer']);
  await server.type(AGENT, agentText('', 'zebra'));
  expect(await names()).toEqual(['writer', 'zebra']);
});

test.each([
  [[0.25, 0, 0], 'red'],
  [[0, 0, 0.3], 'blue'],
  [[0.5, 0.5, 0.5], 'pink'],
])('the picker turns %j into %s: by its hue, and a grey changes nothing', async (rgb, label) => {
  const server = await startServer(folder({ [AGENT]: agentText('color: pink') }));
  const textDocument = { uri: server.uriOf(AGENT) };
  const [{ range }] = await server.request('textDocument/documentColor', { textDocument });
  const [red, green, blue] = rgb;
  const params = { textDocument, range, color: { red, green, blue, alpha: 1 } };
  expect(await server.request('textDocument/colorPresentation', params)).toEqual([{ label }]);
});

test('a deletion names the references in a package that takes long to find', async () => {
  const settings = 'z/z/z/.claude/settings.json';
  const place = folder({ [AGENT]: agentText(''), [settings]: '{ "agent": "reviewer" }' });
  for (let count = 0; count < 5000; count++) mkdirSync(place.pathOf(`folder-${count}`));
  const server = await startServer(place);
  const agent = { uri: server.uriOf(AGENT) };
  const { plans } = await server.request('subagentLens/plans', { agent, command: 'deleteAgent' });
  expect(plans[0].consequences).toEqual([expect.stringContaining(settings)]);
});
