import { expect, test } from 'vitest';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';
import { startServer } from '../support/server';

const SETTINGS = '.claude/settings.json';
const DENY = '{ "permissions": { "deny": ["Agent(reviewer)"] } }';
const NAME = { start: { line: 1, character: 6 }, end: { line: 1, character: 14 } };
const MOVES = { documentChanges: true, resourceOperations: ['rename'] };
const ANNOTATES = { ...MOVES, changeAnnotationSupport: {} };

async function start(files, workspaceEdit = ANNOTATES, agrees = false) {
  const place = folder({ [AGENT]: agentText(''), ...files });
  const server = await startServer(place, { capabilities: { workspace: { workspaceEdit } } });
  const questions = [];
  server.connection.onRequest('window/showMessageRequest', ({ message, actions }) => {
    questions.push(message);
    return agrees ? actions[0] : null;
  });
  const atName = await server.type(AGENT, place.read(AGENT).replace('reviewer', 'rev‸iewer'));
  const rename = (newName) => server.request('textDocument/rename', { ...atName, newName });
  return { ...server, atName, questions, rename };
}

test('definition, links, references and symbols lead to the name', async () => {
  const { request, type, uriOf, atName } = await start({ [SETTINGS]: DENY });
  const name = { uri: uriOf(AGENT), range: NAME };
  const inRule = await type(SETTINGS, DENY.replace('rev', 'rev‸'));
  expect(await request('textDocument/definition', inRule)).toEqual(name);
  expect(await request('textDocument/documentLink', inRule)).toMatchObject([{ target: name.uri }]);
  const context = { includeDeclaration: true };
  expect(await request('textDocument/references', { ...atName, context })).toMatchObject([
    name,
    { uri: uriOf(SETTINGS) },
  ]);
  expect(await request('workspace/symbol', { query: 'rvw' })).toMatchObject([{ location: name }]);
});

test('a rename moves, then edits each file once, and only prose needs confirmation', async () => {
  const { request, rename, uriOf, atName, questions } = await start({
    [AGENT]: `${agentText('')}You are \`reviewer\`.\n`,
    [SETTINGS]: DENY,
  });
  expect(await request('textDocument/prepareRename', atName)).toEqual({
    range: NAME,
    placeholder: 'reviewer',
  });
  const renamed = uriOf('.claude/agents/critic.md');
  const edit = { range: expect.anything(), newText: 'critic' };
  expect(await rename('critic')).toEqual({
    documentChanges: [
      { kind: 'rename', oldUri: uriOf(AGENT), newUri: renamed },
      { textDocument: { uri: uriOf(SETTINGS), version: null }, edits: [edit] },
      {
        textDocument: { uri: renamed, version: null },
        edits: [
          { ...edit, range: NAME },
          { ...edit, annotationId: 'prose' },
        ],
      },
    ],
    changeAnnotations: { prose: { label: 'Mentions in prose', needsConfirmation: true } },
  });
  expect(questions).toEqual([]);
});

test('an editor without annotations leaves prose as it is', async () => {
  const { rename } = await start({ 'CLAUDE.md': '`reviewer`' }, MOVES);
  const edit = await rename('critic');
  expect(edit.documentChanges).toHaveLength(2);
  expect(JSON.stringify(edit)).not.toMatch(/annotation|CLAUDE\.md/i);
});

test('every warning is shown, a few at a time, before a change outside the project', async () => {
  const SubagentStop = ['^r', '^re', '^rev', '^revi'].map((matcher) => ({ matcher }));
  const files = {
    '~/.claude/settings.json': DENY,
    [SETTINGS]: JSON.stringify({ hooks: { SubagentStop } }),
  };
  const { rename, questions } = await start(files, ANNOTATES, true);
  expect((await rename('critic')).documentChanges).toHaveLength(3);
  expect(questions).toEqual([
    expect.stringContaining('`^revi`'),
    expect.stringContaining('`~/.claude/settings.json`, outside the project'),
  ]);
});

test('a deny rule that would be dropped is named first, and no answer means no', async () => {
  const { rename, questions } = await start({
    [SETTINGS]: DENY.replace('reviewer', 'subagent_type:rev*'),
  });
  expect(await rename('critic')).toEqual({ documentChanges: [] });
  expect(questions).toEqual([expect.stringContaining('The deny rule `rev*`')]);
});

test('a refusal gives its reason', async () => {
  const { rename } = await start({}, { documentChanges: true });
  await expect(rename('Plan')).rejects.toThrow('taken by a built-in agent');
  await expect(rename('critic')).rejects.toThrow("cannot rename the agent's file");
});

test('a rename keeps a pattern from matching another agent', async () => {
  const { rename, questions } = await start({
    '.claude/agents/b.md': agentText('', 'critic-two'),
    [SETTINGS]: JSON.stringify({ hooks: { SubagentStop: [{ matcher: 'reviewer|plan.*' }] } }),
  });
  const [, settings] = (await rename('critic')).documentChanges;
  expect(settings.edits).toMatchObject([{ newText: '^critic$' }]);
  expect(questions).toEqual([]);
});
