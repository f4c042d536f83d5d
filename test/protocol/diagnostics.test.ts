import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { URI } from 'vscode-uri';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';
import { startServer } from '../support/server';

const TYPO = agentText('tools: Read, Grpe');
const alarms = (diagnostics) =>
  diagnostics.filter(({ severity }) => severity <= 2).map(({ code }) => code);
const expectAlarms = (server, name, codes) =>
  server.expectDiagnostics(name, (found) => expect(alarms(found)).toEqual(codes));

test('an unopened file gets findings, also in a folder that is created later', async () => {
  const place = folder();
  const server = await startServer(place);
  place.write(AGENT, TYPO);
  await expectAlarms(server, AGENT, ['unknown-tool']);
  fs.rmSync(place.pathOf('.claude'), { recursive: true });
  await expectAlarms(server, AGENT, []);
  place.write(AGENT, TYPO);
  await expectAlarms(server, AGENT, ['unknown-tool']);
});

test('unsaved text counts until the file is closed, and links to a page on disk', async () => {
  const server = await startServer(folder({ [AGENT]: agentText('') }));
  const { textDocument } = await server.type(AGENT, TYPO);
  await expectAlarms(server, AGENT, ['unknown-tool']);
  const [{ codeDescription }] = server.published.get(textDocument.uri);
  expect(codeDescription.href).toMatch(/^file:.*\/docs\/rules\/unknown-tool\.md$/);
  await server.connection.sendNotification('textDocument/didClose', { textDocument });
  await expectAlarms(server, AGENT, []);
});

test.skipIf(process.platform === 'win32')(
  'creating the skill and making the script executable clear their findings',
  async () => {
    const guard = 'hooks: { PreToolUse: [{ hooks: [{ type: command, command: ./guard.sh }] }] }';
    const place = folder({
      [AGENT]: agentText(`skills: [style]\n${guard}`),
      'guard.sh': '#!/bin/sh\n',
    });
    fs.chmodSync(place.pathOf('guard.sh'), 0o644);
    const server = await startServer(place);
    const expectCount = (count) =>
      server.expectDiagnostics(AGENT, (found) => expect(alarms(found)).toHaveLength(count));
    await expectCount(2);
    place.write('.claude/skills/style/SKILL.md', '---\ndescription: Style.\n---\nBe brief.\n');
    await expectCount(1);
    fs.chmodSync(place.pathOf('guard.sh'), 0o755);
    await expectCount(0);
  },
);

test('each folder of a workspace is judged by itself, while it is there', async () => {
  const [one, other] = [
    folder({ [AGENT]: TYPO, '.subagent-lens.json': '{ "ignore": ["**"] }' }),
    folder({ [AGENT]: TYPO }),
  ];
  const server = await startServer(one, {
    capabilities: { workspace: { workspaceFolders: true } },
  });
  const folders = [{ uri: URI.file(other.root).toString(), name: 'other' }];
  const change = (event) =>
    server.connection.sendNotification('workspace/didChangeWorkspaceFolders', { event });
  await change({ added: folders, removed: [] });
  await expectAlarms(server, other.pathOf(AGENT), ['unknown-tool']);
  expect(server.published.has(server.uriOf(AGENT))).toBe(false);
  await change({ added: [], removed: folders });
  await expectAlarms(server, other.pathOf(AGENT), []);
});

test('packages are found in a large tree, and when they are created later', async () => {
  const [early, late] = [`z/z/z/${AGENT}`, `late/${AGENT}`];
  const place = folder({ [early]: TYPO });
  for (let index = 0; index < 5000; index++) fs.mkdirSync(place.pathOf(`a${index}`));
  const server = await startServer(place);
  await expectAlarms(server, early, ['unknown-tool']);
  place.write(late, TYPO);
  const changes = [{ uri: server.uriOf(late), type: 1 }];
  await server.connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
  await expectAlarms(server, late, ['unknown-tool']);
});

test('the server outlives a failing request', async () => {
  const server = await startServer(folder());
  await expect(server.request('textDocument/hover', { textDocument: null })).rejects.toThrow();
  await server.type(AGENT, TYPO);
  await expectAlarms(server, AGENT, ['unknown-tool']);
});

async function expectSameAsFreshStart(place, server) {
  const { diagnostics } = JSON.parse(place.run(['check', '--format', 'json']).stdout);
  const line = (uri, { code, range, message }) =>
    `${uri} ${code} ${JSON.stringify(range)} ${message}`;
  const fresh = diagnostics.map((each) => line(URI.file(each.file).toString(), each)).sort();
  const live = () =>
    [...server.published].flatMap(([uri, found]) => found.map((each) => line(uri, each))).sort();
  await vi.waitFor(() => expect(live()).toEqual(fresh), { timeout: 30_000 });
}

test('a branch switch that changes 1,000 files ends as a fresh start does', async () => {
  const branch = (fields, from) =>
    Array.from({ length: 1000 }, (_, index) => [
      `.claude/agents/a${from + index}.md`,
      agentText(fields, `a${from + index}`),
    ]);
  const place = folder(Object.fromEntries(branch('tools: Read, Grpe', 0)));
  const server = await startServer(place);
  await expectSameAsFreshStart(place, server);
  fs.rmSync(place.pathOf('.claude'), { recursive: true });
  for (const [name, text] of branch('color: Red', 500)) place.write(name, text);
  await expectSameAsFreshStart(place, server);
});

const SETTINGS = '{ "agent": "b", "permissions": { "deny": ["Agent(a)", "WebFetch"] } }';
const FIELDS = [
  '',
  'tools: WebFetch',
  'tools: Agent(a, b)',
  'skills: [s]',
  'tools: [',
  'mcpServers: [db]',
];
const anyOf = (...values) => fc.constantFrom(...values);
const anyAgent = fc
  .tuple(anyOf(...FIELDS), anyOf('a', 'b', 'c'))
  .map(([fields, name]) => agentText(fields, name));
const anyChange = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(
      anyOf('one', 'two', 'team/three').map((name) => `.claude/agents/${name}.md`),
      anyAgent,
    ),
  },
  fc.tuple(anyOf('.claude/settings.json'), anyOf(SETTINGS, SETTINGS.slice(0, 30), '')),
  fc.tuple(
    anyOf('.claude/skills/s/SKILL.md'),
    anyOf('Text.', '---\ncontext: fork\nagent: c\n---\nText.'),
  ),
  fc.tuple(anyOf('.mcp.json'), anyOf('{ "mcpServers": { "db": { "command": "db" } } }', '{')),
  fc.tuple(
    anyOf(
      '.claude',
      '.claude/agents',
      '.claude/agents/team',
      '.claude/agents/one.md',
      '.claude/skills',
      '.mcp.json',
    ),
  ),
);

test.for([1, 2, 3])('random changes end as a fresh start does (seed %i)', async (seed) => {
  const place = folder();
  const server = await startServer(place);
  for (const burst of fc.sample(fc.array(anyChange, { minLength: 1, maxLength: 8 }), {
    seed,
    numRuns: 8,
  })) {
    for (const [name, text] of burst) {
      if (text === undefined) fs.rmSync(place.pathOf(name), { recursive: true, force: true });
      else place.write(name, text);
    }
    await expectSameAsFreshStart(place, server);
  }
});
