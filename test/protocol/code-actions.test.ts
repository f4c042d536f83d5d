import fs from 'node:fs';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folder } from '../support/folder';
import { AGENT, agentText, unmark } from '../support/project';
import { startServer } from '../support/server';

async function actionsAt(server, marked, only?) {
  const { textDocument, position } = await server.type(AGENT, marked);
  const range = { start: position, end: position };
  return server.request('textDocument/codeAction', {
    textDocument,
    range,
    context: { diagnostics: [], only },
  });
}

const applied = (text, { edit }) =>
  TextDocument.applyEdits(
    TextDocument.create('', '', 0, unmark(text).text),
    edit.documentChanges.at(-1).edits,
  );

test('a finding offers its fix, and to ignore it here or in the project', async () => {
  const text = agentText('tools: Read, Gr‸pe');
  const actions = await actionsAt(await startServer(folder()), text, ['quickfix']);
  const titled = (words) => actions.find(({ title }) => title.includes(words));
  expect(actions[0].isPreferred).toBe(true);
  expect(applied(text, actions[0])).toBe(agentText('tools: Read, Grep'));
  expect(applied(text, titled('in this file'))).toMatch(
    /^---\n# subagent-lens-ignore unknown-tool\nname:/,
  );
  expect(JSON.parse(applied('', titled('Ignore unknown-tool in this project')))).toEqual({
    rules: { 'unknown-tool': 'off' },
  });
});

test('source.fixAll makes only the safe fixes, and leaves the text as it was until then', async () => {
  const server = await startServer(folder());
  const text = agentText('color: Red\ntools: Read, Grpe');
  const [action] = await actionsAt(server, text, ['source.fixAll']);
  expect(applied(text, action)).toBe(agentText('color: red\ntools: Read, Grpe'));
  await server.expectDiagnostics(AGENT, (found) =>
    expect(found.filter(({ code }) => code)).toHaveLength(2),
  );
});

test.skipIf(process.platform === 'win32').for([true, false])(
  "a script's mode changes only if trusted: %s",
  async (isTrusted) => {
    const place = folder({ 'guard.sh': '#!/bin/sh\n' });
    fs.chmodSync(place.pathOf('guard.sh'), 0o640);
    const server = await startServer(place, { initializationOptions: { isTrusted } });
    const text = agentText(
      'hooks: { PreToolUse: [{ hooks: [{ type: command, command: ./gu‸ard.sh }] }] }',
    );
    const action = (await actionsAt(server, text, ['quickfix'])).find(({ title }) =>
      /executable/.test(title),
    );
    if (isTrusted) await server.request('workspace/executeCommand', action.command);
    else expect(action.disabled.reason).toContain('not trusted');
    expect(fs.statSync(place.pathOf('guard.sh')).mode & 0o777).toBe(isTrusted ? 0o750 : 0o640);
  },
);
