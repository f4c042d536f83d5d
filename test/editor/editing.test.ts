import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './support/eventually';
import { ask, closeAllWithoutSaving, open, remove, uriOf, write } from './support/project';

const AGENT = '.claude/agents/edited.md';
const SKILL = '.claude/skills/edited/SKILL.md';
const TEXT = `---
name: edited
description: Is edited.
tools: Read, MultiEdit, AskUserQuestion
memory: local
model: haiku

---
`;

const at = (line, character) => new vscode.Position(line, character);
const setCodeLens = (value) =>
  vscode.workspace.getConfiguration('subagentLens').update('codeLens', value, true);

describe('editing', () => {
  before(async () => {
    await write(AGENT, TEXT);
    await write(SKILL, '---\ndescription: Forks.\ncontext: fork\nagent: Explore\n---\n');
  });
  beforeEach(() => open(AGENT));
  afterEach(closeAllWithoutSaving);
  after(() => Promise.all([remove(AGENT), remove('.claude/skills/edited')]));

  it('completes a key with its shape', async () => {
    const item = await eventually(async () => {
      const { items } = await ask('CompletionItem', AGENT, at(6, 0));
      return items.find(({ label }) => label.label === 'skills') ?? assert.fail('not offered');
    });
    const editor = vscode.window.activeTextEditor;
    await editor.insertSnippet(item.insertText, item.range);
    assert.ok(editor.document.getText().endsWith('haiku\nskills:\n  - \n---\n'));
  });

  it('explains a field', () =>
    eventually(async () => {
      const [hover] = await ask('Hover', AGENT, at(4, 2));
      assert.match(hover.contents[0].value, /agent-memory-local\/edited/);
    }));

  it("completes and explains a skill's agent", async () => {
    await open(SKILL);
    await eventually(async () => {
      const { items } = await ask('CompletionItem', SKILL, at(3, 7));
      assert.ok(items.some(({ label }) => label.label === 'edited'));
      const hovers = await ask('Hover', SKILL, at(3, 9));
      assert.ok(hovers.some(({ contents }) => contents[0].value.includes('get no CLAUDE.md')));
    });
  });

  it('sums the agent up in a code lens, which can be switched off', async () => {
    const titles = async () => (await ask('CodeLens', AGENT)).map(({ command }) => command.title);
    await eventually(async () => assert.deepEqual(await titles(), ['3 tools · can write · haiku']));
    await setCodeLens(false);
    try {
      await eventually(async () => assert.deepEqual(await titles(), []));
    } finally {
      await setCodeLens(undefined);
    }
  });

  it('hints at the tools that memory adds', () =>
    eventually(async () => {
      const [hint] = await ask('InlayHint', AGENT, new vscode.Range(0, 0, 7, 0));
      assert.equal(hint.label, '+ Edit, Write');
    }));

  it('strikes through a retired tool, and fades one that it does not get', () =>
    eventually(() => {
      const tagged = vscode.languages.getDiagnostics(uriOf(AGENT)).filter(({ tags }) => tags);
      assert.deepEqual(
        Object.fromEntries(tagged.map((each) => [each.range.start.character, each.tags])),
        {
          13: [vscode.DiagnosticTag.Deprecated],
          24: [vscode.DiagnosticTag.Unnecessary],
        },
      );
    }));
});
