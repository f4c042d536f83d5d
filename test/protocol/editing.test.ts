import { expect, test, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folder } from '../support/folder';
import { AGENT, unmark } from '../support/project';
import { startServer } from '../support/server';

const withFields = (fields) => `---\nname: reviewer\ndescription: Reviews 🙂.\n${fields}\n---\n`;
const RICH_CLIENT = {
  initializationOptions: { isOwnClient: true },
  capabilities: {
    workspace: { codeLens: { refreshSupport: true }, inlayHint: { refreshSupport: true } },
    textDocument: {
      completion: { completionItem: { snippetSupport: true } },
      publishDiagnostics: { tagSupport: { valueSet: [1, 2] } },
    },
  },
};
const GUARDED = withFields(`tools: Bash
memory: user
hooks:
  PreToolUse:
    - matcher: Bash
      hooks: [{ type: command, command: exit 2 }]`);
const EVERYWHERE = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };

const start = (client?) => startServer(folder({ [AGENT]: withFields('') }), client);
const configure = (server, subagentLens) =>
  server.connection.sendNotification('workspace/didChangeConfiguration', {
    settings: { subagentLens },
  });

async function itemFor(server, marked, label) {
  const { items } = await server.request(
    'textDocument/completion',
    await server.type(AGENT, marked),
  );
  return items.find((item) => item.label === label);
}

test('a plain editor gets completions without tab stops or commands, and docs on request', async () => {
  const server = await start();
  const marked = withFields('sk‸').replaceAll('\n', '\r\n');
  const item = await itemFor(server, marked, 'skills');
  const document = TextDocument.create('', '', 0, unmark(marked).text);
  expect(TextDocument.applyEdits(document, [item.textEdit])).toContain(
    '\r\nskills:\r\n  - \r\n---',
  );
  expect(item).not.toHaveProperty('command');
  const { documentation } = await server.request('completionItem/resolve', item);
  expect(documentation.value).toContain('restricts nothing');
});

test('our client gets a snippet that opens the next list', async () => {
  expect(await itemFor(await start(RICH_CLIENT), withFields('mo‸'), 'model')).toMatchObject({
    textEdit: { newText: 'model: $0' },
    insertTextFormat: 2,
    command: { command: 'editor.action.triggerSuggest' },
  });
});

test('a client that takes defaults gets the range once, and the same edits', async () => {
  const completionList = { itemDefaults: ['editRange', 'insertTextMode'] };
  const lean = await start({ capabilities: { textDocument: { completion: { completionList } } } });
  const plain = await start();
  for (const fields of ['tools: Read, Agent(Ex‸)', 'tools:‸', 'mo‸']) {
    const listFrom = async (server) =>
      server.request('textDocument/completion', await server.type(AGENT, withFields(fields)));
    const { itemDefaults, items } = await listFrom(lean);
    expect(items.filter(({ textEdit }) => textEdit)).toEqual([]);
    const spelledOut = items.map(({ textEditText, ...item }) => ({
      ...item,
      textEdit: { range: itemDefaults.editRange, newText: textEditText ?? item.label },
      insertTextMode: itemDefaults.insertTextMode,
    }));
    expect(spelledOut).toEqual((await listFrom(plain)).items);
  }
});

test('a space opens the list only where an entry begins', async () => {
  const server = await start();
  const afterSpace = async (fields) =>
    server.request('textDocument/completion', {
      ...(await server.type(AGENT, withFields(fields))),
      context: { triggerKind: 2, triggerCharacter: ' ' },
    });
  expect((await afterSpace('tools: Read, ‸')).items[0].label).toBe('Grep');
  expect(await afterSpace('tools: Read ‸')).toBeNull();
});

test('other Markdown gets nothing', async () => {
  const server = await start();
  const cursor = await server.type('README.md', withFields('mo‸del: opus'));
  expect(await server.request('textDocument/completion', cursor)).toBeNull();
  expect(await server.request('textDocument/hover', cursor)).toBeNull();
  expect(await server.request('textDocument/codeLens', cursor)).toEqual([]);
  expect(await server.request('subagentLens/hasSuggestions', cursor)).toBe(false);
});

test('a hover follows unsaved text', async () => {
  const server = await start();
  const cursor = await server.type(AGENT, withFields('tools: [🙂, Re‸ad]'));
  expect(await server.request('textDocument/hover', cursor)).toEqual({
    contents: { kind: 'markdown', value: expect.stringContaining('Reads a file.') },
    range: { start: { line: 3, character: 12 }, end: { line: 3, character: 16 } },
  });
});

test('only our client gets commands in lenses', async () => {
  const commandsFor = async (server) => {
    const lenses = await server.request('textDocument/codeLens', await server.type(AGENT, GUARDED));
    return lenses.map(({ command }) => command);
  };
  const title = '4 tools · can write · inherits the model';
  expect(await commandsFor(await start())).toEqual([{ title, command: '' }]);
  const server = await start(RICH_CLIENT);
  const ref = { uri: server.uriOf(AGENT) };
  expect(await commandsFor(server)).toEqual([
    { title, command: 'subagentLens.showPreview', arguments: [ref] },
    { title: 'Try Hook…', command: 'subagentLens.tryHook', arguments: [ref, 'Bash'] },
  ]);
});

test('lenses and hints are refreshed when they are switched off', async () => {
  const server = await start(RICH_CLIENT);
  const params = { ...(await server.type(AGENT, GUARDED)), range: EVERYWHERE };
  expect(await server.request('textDocument/inlayHint', params)).toMatchObject([
    { label: '+ Read, Edit, Write', position: { line: 3, character: 11 } },
  ]);
  const refreshed = new Set();
  for (const kind of ['codeLens', 'inlayHint'])
    server.connection.onRequest(`workspace/${kind}/refresh`, () => void refreshed.add(kind));
  await configure(server, { codeLens: false, inlayHints: false });
  await vi.waitFor(() => expect(refreshed.size).toBe(2), { timeout: 20_000 });
  expect(await server.request('textDocument/inlayHint', params)).toEqual([]);
  expect(await server.request('textDocument/codeLens', params)).toEqual([]);
});

test('fading adds no problem, follows its switches, and ends when the file is closed', async () => {
  const text = withFields('tools: Read, MultiEdit, Write\ndisallowedTools: Write');
  const server = await startServer(folder({ [AGENT]: text }), RICH_CLIENT);
  const problems = (diagnostics) => diagnostics.filter(({ severity }) => severity < 4).length;
  const expectTags = (tags) =>
    server.expectDiagnostics(AGENT, (all) =>
      expect(all.flatMap((each) => each.tags ?? [])).toEqual(tags),
    );
  await server.expectDiagnostics(AGENT, (all) => expect(all).not.toEqual([]));
  const problemsWhileClosed = problems(server.published.get(server.uriOf(AGENT)));

  const { textDocument } = await server.type(AGENT);
  await expectTags([1, 2]);
  expect(problems(server.published.get(textDocument.uri))).toBe(problemsWhileClosed);
  await configure(server, { fadeUnavailableTools: false });
  await expectTags([2]);
  await configure(server, { strikeRetiredTools: false });
  await expectTags([1, 1]);
  await server.connection.sendNotification('textDocument/didClose', { textDocument });
  await expectTags([]);
});
