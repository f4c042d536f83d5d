import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './support/eventually';
import { closeAllWithoutSaving, open, read, remove, uriOf, write } from './support/project';

const { executeCommand } = vscode.commands;
const DEBUGGER = '.claude/agents/debugger.md';
const LOCAL = '.claude/settings.local.json';
const refOf = (path) => ({ uri: uriOf(path).toString() });

describe('badges and commands', () => {
  afterEach(closeAllWithoutSaving);

  it('registers each command that the manifest declares', async () => {
    const extension = vscode.extensions.getExtension('subagent-lens.subagent-lens');
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.deepEqual(
      declared.filter((command) => !registered.includes(command)),
      [],
    );
  });

  it('puts a swatch at the colour, whose picker gives a name', async () => {
    const { document } = await open(DEBUGGER);
    const { uri } = document;
    const { range } = await eventually(async () => {
      const [swatch] = await executeCommand('vscode.executeDocumentColorProvider', uri);
      assert.equal(document.getText(swatch.range), 'orange');
      return swatch;
    });
    const blue = new vscode.Color(0, 0.3, 1, 1);
    const offers = await executeCommand('vscode.executeColorPresentationProvider', blue, {
      uri,
      range,
    });
    assert.deepEqual(
      offers.map(({ label }) => label),
      ['blue'],
    );
  });

  it('takes the active file, a URI, a row or a built-in agent as the agent meant', async () => {
    const mentionOf = async (...target) => {
      await executeCommand('subagentLens.copyMention', ...target);
      return vscode.env.clipboard.readText();
    };
    await open(DEBUGGER);
    assert.equal(await mentionOf(), '@agent-debugger');
    assert.equal(await mentionOf(uriOf('.claude/agents/db-reader.md')), '@agent-db-reader');
    assert.equal(
      await mentionOf({ ref: refOf('.claude/agents/coordinator.md') }),
      '@agent-coordinator',
    );
    assert.equal(await mentionOf({ ...refOf('.'), builtIn: 'Plan' }), '@agent-Plan');
  });

  it('edits the unsaved text of a settings file, and leaves it unsaved', async () => {
    await write(LOCAL, '{}');
    const editor = await open(LOCAL);
    try {
      await editor.edit((edit) =>
        edit.insert(new vscode.Position(0, 1), '"agent":"debugger","model":"opus"'),
      );
      await executeCommand('subagentLens.unsetDefaultAgent', refOf(DEBUGGER));
      assert.deepEqual(JSON.parse(editor.document.getText()), { model: 'opus' });
      assert.equal(await read(LOCAL), '{}');
    } finally {
      await closeAllWithoutSaving();
      await remove(LOCAL);
    }
  });
});
