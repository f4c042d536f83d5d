import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './support/eventually';
import { closeAllWithoutSaving, open, uriOf } from './support/project';

const run = (name, ...args) => vscode.commands.executeCommand(`subagentLens.${name}`, ...args);

const pages = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview)
    .map(({ label, group }) => `${label} in column ${group.viewColumn}`);

const expectPages = (...expected) => eventually(() => assert.deepEqual(pages(), expected));

describe('the preview', () => {
  afterEach(closeAllWithoutSaving);

  it('opens beside the agent, and follows its name while it is typed', async () => {
    const editor = await open('.claude/agents/debugger.md');
    await run('showPreview');
    await expectPages('Preview debugger in column 2');
    assert.equal(vscode.window.activeTextEditor.document, editor.document);
    await editor.edit((edit) => edit.insert(editor.document.lineAt(1).range.end, '-two'));
    await expectPages('Preview debugger-two in column 2');
  });

  it('is one page, for files and built-in agents alike', async () => {
    await open('CLAUDE.md');
    await run('showPreview', uriOf('.claude/agents/db-reader.md'));
    await expectPages('Preview db-reader in column 2');
    await run('showPreview', { uri: uriOf('.').toString(), builtIn: 'Explore' });
    await expectPages('Preview Explore in column 2');
    await open('.claude/agents/coordinator.md');
    await expectPages('Preview coordinator in column 2');
  });

  it('opens Compare Agents once', async () => {
    await run('compareAgents');
    await run('compareAgents');
    await expectPages('Compare Agents in column 1');
  });
});
