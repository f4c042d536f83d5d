// VS Code's own JSON support works on this file beside us.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './support/eventually';
import { ask, closeAllWithoutSaving, remove, uriOf, write } from './support/project';

const CONFIG = '.subagent-lens.json';
const OURS = 'subagent-lens';

// As a user does. `showTextDocument` would keep the document open for minutes after its tab closes.
const open = () => vscode.commands.executeCommand('vscode.open', uriOf(CONFIG));

async function openWith(text) {
  await write(CONFIG, text);
  await open();
  return (part) => new vscode.Position(0, text.indexOf(part) + 1);
}

/** Waits until the file's problems are from these sources, one from each. */
const reportedBy = (...expected) =>
  eventually(() => {
    const sources = vscode.languages.getDiagnostics(uriOf(CONFIG)).map(({ source }) => source);
    assert.deepEqual(sources.sort(), expected);
  });

describe('the configuration file', () => {
  afterEach(async () => {
    await closeAllWithoutSaving();
    await remove(CONFIG);
    await reportedBy();
  });

  it('has completion and hover, also beside a mistake', async () => {
    const placeOf = await openWith('{ "ignore": 3, "rules": { "unknown-tool": "warn" }, "" }');
    const labelsAt = async (part) =>
      (await ask('CompletionItem', CONFIG, placeOf(part))).items.map(({ label }) => label);
    await eventually(async () => assert.ok((await labelsAt('""')).includes('policy')));
    assert.ok((await labelsAt('"warn"')).includes('"warning"'));
    const [hover] = await ask('Hover', CONFIG, placeOf('"rules"'));
    assert.match(hover.contents[0].value, /severity.of.each.rule/);
  });

  // The warning of a doubled key, which only VS Code gives, shows that it has judged the file.
  it('has a wrong value reported once, and a trailing comma not at all', async () => {
    await openWith('{ "rules": 3, "ignore": [], "ignore": ["a",] }');
    await reportedBy('jsonc', 'jsonc', OURS);
  });

  it('has a mistake reported once where the file names the strict schema', async () => {
    const { extensionUri } = vscode.extensions.getExtension('subagent-lens.subagent-lens');
    const $schema = String(vscode.Uri.joinPath(extensionUri, 'schemas/config.schema.json'));
    await write(CONFIG, JSON.stringify({ $schema, rules: 3, ignor: [] }));
    await reportedBy(OURS, OURS);
    await open();
    await reportedBy(undefined, undefined);
  });

  it('has broken JSON reported once, whether it is open or not', async () => {
    await write(CONFIG, '{ "rules": {} "ignore": [] }');
    await reportedBy(OURS);
    await open();
    await reportedBy('jsonc');
    await closeAllWithoutSaving();
    await reportedBy(OURS);
  });
});
