import { existsSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { installedPlugin } from '../support/installed-plugin';
import { editorTest } from './support/editor-test';
import { THEMES } from './support/editor';
import { Tree } from './support/tree';

const ODD_NAME = `$(zap) <b>"it's" $(touch hit) \${userHome} ../x`;
const SETTINGS = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';
const DEBUGGER = '.claude/agents/debugger.md';
const agent = (name, fields = '') =>
  `---\nname: ${JSON.stringify(name)}\ndescription: Does a job.\n${fields}---\n\nDo it.\n`;

const test = editorTest({
  examples: true,
  claude: '#!/bin/sh\nprintf "%s\\n" "$PWD" "$@" > "$HOME/launch"\n',
  files: {
    '.claude/agents/odd.md': agent(ODD_NAME),
    '.claude/agents/drafts/draft.md': '---\nname: draft\n---\n',
    'kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
    'kit/agents/packer.md': agent('packer', 'color: pink\n'),
  },
  homeFiles: {
    '.claude/agents/code-reviewer.md': agent('code-reviewer', 'color: cyan\n'),
    '.claude/agents/notes.md': agent('notes', 'color: yellow\nmemory: user\n'),
  },
}).extend<{ tree: Tree }>({
  tree: async ({ editor }, use) => {
    const tree = new Tree(editor);
    await tree.show();
    await use(tree);
  },
});

const json = (editor, path) => JSON.parse(editor.saved(path) || '{}');

describe('the tree', () => {
  test('shows each scope, and each state in words', async ({ editor, tree }) => {
    await expect.poll(() => tree.caption('draft')).toBe('not loading: it has no description');
    expect(await tree.labels()).toEqual([
      ...['Project', 'drafts', 'draft', ODD_NAME, 'code-reviewer', 'coordinator', 'db-reader'],
      ...['debugger', 'needs-fixing', 'release-writer'],
      ...['Personal', 'code-reviewer', 'notes'],
      ...['Plugins under development', 'kit', 'kit:packer', 'Built-in'],
    ]);
    expect(await tree.row('code-reviewer').last().innerText()).toContain('shadowed');
    expect(await tree.caption('db-reader')).toBe('haiku');
    await expect.poll(() => tree.tab.getAttribute('aria-label')).toContain('2 agents have errors');

    await tree.row('db-reader').click();
    await expect.poll(() => editor.text()).toContain('name: db-reader');
    await editor.page.locator('.colorpicker-color-decoration').waitFor();
    await editor.page.locator('.editor-actions').getByLabel('Show Resolved Tools').waitFor();
  });

  test('keeps its colours apart in each theme', async ({ editor, tree }) => {
    for (const theme of [...Object.keys(THEMES), 'dark']) {
      await editor.setTheme(theme);
      const colors = await Promise.all(
        ['db-reader', 'release-writer', 'notes', 'kit:packer', ODD_NAME].map((name) =>
          tree
            .row(name)
            .locator('.custom-view-tree-node-item-icon')
            .evaluate((icon) => getComputedStyle(icon).color),
        ),
      );
      expect(new Set(colors).size).toBe(colors.length);
      await editor.screenshot(`tree-${theme}`);
    }
  });

  test('leads to skills, hooks and memory', async ({ editor, tree }) => {
    await tree.expand('release-writer');
    await tree.row('version-numbers').click();
    await expect.poll(() => editor.text()).toContain('name: version-numbers');
    await tree.expand('db-reader');
    await expect.poll(() => tree.caption('PreToolUse')).toMatch(/^hook on Bash/);
    await tree.choose('release-writer', 'Open Memory');
    await editor.code.and(editor.page.locator('[data-uri$="MEMORY.md"]')).waitFor();
    await tree.choose('notes', 'Open Memory');
    await editor.notification('notes has not written to its memory yet').waitFor();
    await editor.screenshot('tree-parts');
    for (const name of ['release-writer', 'db-reader'])
      await tree.row(name).locator('.monaco-tl-twistie').click();
  });

  test('follows unsaved edits', async ({ editor, tree }) => {
    await editor.open(DEBUGGER);
    await editor.goTo(2, 15);
    await editor.page.keyboard.type('-two');
    await tree.row('debugger-two').waitFor();
    await editor.run('File: Revert File');
    await tree.row('debugger').waitFor();
  });

  test('badges agent files in the Explorer', async ({ editor, tree }) => {
    await editor.open('.claude/agents/db-reader.md');
    await editor.run('File: Reveal Active File in Explorer View');
    await tree.row('db-reader.md').locator('[aria-label*="Agent · haiku"]').waitFor();
    await editor.screenshot('explorer');
  });
});

describe('the commands', () => {
  test('go to an agent by its description', async ({ editor }) => {
    await editor.run('Subagent Lens: Go to Agent…');
    await editor.quickInput.getByPlaceholder('Search agents').fill('changelog entry');
    await editor.pick('release-writer');
    await expect.poll(() => editor.text()).toContain('name: release-writer');
  });

  test('change and save the model and colour, which Undo takes back', async ({ editor, tree }) => {
    const before = editor.saved(DEBUGGER);
    await editor.open(DEBUGGER);
    await tree.choose('debugger', 'Change Colour…');
    await editor.pick('cyan');
    await expect.poll(() => editor.saved(DEBUGGER)).toContain('color: cyan');
    await tree.choose('debugger', 'Change Model…');
    await editor.pick('Another model…');
    await editor.answer('claude-opus-5-6', 'A full model ID');
    await expect.poll(() => tree.caption('debugger')).toBe('claude-opus-5-6');
    await expect.poll(() => editor.saved(DEBUGGER)).toContain('model: claude-opus-5-6');
    await editor.code.click();
    await editor.run('Undo');
    await editor.run('Undo');
    await editor.run('File: Save');
    await expect.poll(() => editor.saved(DEBUGGER)).toBe(before);
  });

  test('do not save a file that has other unsaved edits', async ({ editor, tree }) => {
    const before = editor.saved(DEBUGGER);
    await editor.open(DEBUGGER);
    await editor.goTo(11);
    await editor.page.keyboard.type('Unsaved. ');
    await editor.run('Subagent Lens: Change Model…');
    await editor.pick('haiku');
    await editor.notification('debugger.md has other unsaved edits').waitFor();
    await expect.poll(() => tree.caption('debugger')).toBe('haiku');
    expect(editor.saved(DEBUGGER)).toBe(before);
    await editor.run('File: Revert File');
  });

  test('duplicate, rename, move and delete', async ({ editor, tree }) => {
    await tree.choose('db-reader', 'Duplicate Agent…');
    await editor.answer('../out', 'The name of the copy');
    await editor.quickInput.getByText('Use a short name').waitFor();
    await editor.answer('twin');
    await expect.poll(() => editor.saved('.claude/agents/twin.md')).toContain('name: twin');
    await editor.opened('.claude/agents/twin.md');

    await tree.choose('twin', 'Rename Agent…');
    await editor.answer('second', 'The new name');
    await tree.row('second').waitFor();
    await expect.poll(() => editor.saved('.claude/agents/second.md')).toContain('name: second');

    await tree.choose('second', 'Move Agent…');
    await editor.pick('Plugin kit');
    await editor.dialog.getByText('A plugin ignores these fields: hooks.').waitFor();
    await editor.screenshot('move');
    await editor.confirm('Move');
    await tree.row('kit:second').waitFor();
    expect(editor.saved('.claude/agents/second.md')).toBeUndefined();

    await tree.choose('kit:second', 'Delete Agent…');
    await editor.confirm('Cancel');
    expect(editor.saved('kit/agents/second.md')).toContain('name: second');
    await tree.choose('kit:second', 'Delete Agent…');
    await editor.confirm('Delete');
    await tree.row('kit:second').waitFor({ state: 'detached' });
    expect(editor.saved('kit/agents/second.md')).toBeUndefined();
  });

  test('keep unsaved edits on a move, and warn of them before a deletion', async ({
    editor,
    tree,
  }) => {
    const [from, to] = ['.claude/agents/team/scribe.md', '~/.claude/agents/team/scribe.md'];
    const text = `\ufeff${agent('scribe').replaceAll('\n', '\r\n')}`;
    editor.write({ [from]: text });
    await editor.open(from);
    await editor.goTo(6);
    await editor.page.keyboard.type('Unsaved. ');
    await tree.choose('scribe', 'Move Agent…');
    await editor.pick('Personal');
    await expect.poll(() => editor.saved(to)).toBe(text);
    await editor.code.and(editor.page.locator('[data-uri*="/home/"]')).waitFor();
    await expect.poll(() => editor.text()).toContain('Unsaved. Do it.');

    await editor.run('Subagent Lens: Delete Agent…');
    await editor.dialog.getByText('Its unsaved edits will be lost.').waitFor();
    await editor.confirm('Delete');
    await tree.row('scribe').waitFor({ state: 'detached' });
  });

  test('rename with a preview of prose, and say why a name is refused', async ({
    editor,
    tree,
  }) => {
    const file = '.claude/agents/bard.md';
    const text = `${agent('bard')}You are \`bard\`.\n`;
    const preview = editor.page.locator('.bulk-edit-panel');
    const renameTo = async (name) => {
      await tree.choose('bard', 'Rename Agent…');
      await editor.answer(name, 'The new name');
    };
    editor.write({ [file]: text });
    await renameTo('debugger');
    await editor.notification('"debugger"').waitFor();
    await renameTo('poet');
    await preview.getByRole('button', { name: 'Discard' }).click();
    await editor.notification('Nothing was changed').waitFor();
    expect(editor.saved(file)).toBe(text);
    await renameTo('poet');
    await preview.getByRole('button', { name: 'Apply' }).click();
    await expect.poll(() => editor.saved('.claude/agents/poet.md')).toContain('name: "poet"');
    await editor.screenshot('renamed');
    editor.remove('.claude/agents/poet.md');
    await tree.row('poet').waitFor({ state: 'detached' });
    await editor.run('Notifications: Clear All Notifications');
  });

  test('disable, and enable with a word on the deny that is left', async ({ editor, tree }) => {
    await tree.choose('debugger', 'Disable Agent…');
    await editor.pick(SETTINGS);
    await expect.poll(() => tree.caption('debugger')).toMatch(/^denied/);
    await expect.poll(() => json(editor, SETTINGS).permissions.deny).toContain('Agent(debugger)');

    editor.write({
      [LOCAL]: '{ "permissions": { "deny": ["Agent(debugger)", "Agent(notes)"] } }',
    });
    await expect.poll(() => tree.caption('notes')).toMatch(/^denied/);
    await tree.choose('debugger', 'Enable Agent');
    await editor.pick(SETTINGS);
    await editor.notification(`still disabled by ${LOCAL}`).waitFor();
    await tree.choose('debugger', 'Enable Agent');
    await expect.poll(() => json(editor, LOCAL).permissions.deny).toEqual(['Agent(notes)']);
    await expect.poll(() => tree.caption('debugger')).not.toMatch(/^denied/);
  });

  test('set and unset the default, in a file that is not there yet', async ({ editor, tree }) => {
    const personal = '~/.claude/settings.json';
    await tree.choose('coordinator', 'Set as Default Agent…');
    await editor.pick(personal);
    await expect.poll(() => tree.caption('coordinator')).toMatch(/^default/);
    await expect.poll(() => json(editor, personal)).toEqual({ agent: 'coordinator' });
    await tree.choose('coordinator', 'Unset as Default Agent');
    await expect.poll(() => json(editor, personal)).toEqual({});
  });

  test('copy the mention and the flag, asking for an agent where none is open', async ({
    editor,
    tree,
  }) => {
    await tree.choose('kit:packer', 'Copy @-Mention');
    await expect.poll(editor.clipboard).toBe('@agent-kit:packer');
    await tree.choose('coordinator', 'Copy as --agents JSON');
    await expect.poll(editor.clipboard).toContain('"coordinator"');
    await editor.open('CLAUDE.md');
    await editor.run('Subagent Lens: Copy --disallowedTools Flag');
    await editor.quickInput.getByText('<b>"it\'s"').waitFor();
    expect(await editor.quickInput.locator('.codicon-zap').count()).toBe(0);
    await editor.screenshot('pick-agent');
    await editor.pick('debugger');
    await expect.poll(editor.clipboard).toBe('--disallowedTools "Agent(debugger)"');
  });

  test('reach the tools picker, Try Hook, the wizard and the pages', async ({ editor, tree }) => {
    const { page, webview } = editor;
    const asks = async (text) => {
      await editor.quickInput.getByText(text).first().waitFor();
      await page.keyboard.press('Escape');
      await editor.quickInput.waitFor({ state: 'hidden' });
    };
    await tree.choose('debugger', 'Choose Tools…');
    await asks('Tools of debugger');
    await tree.choose('db-reader', 'Try Hook…');
    await asks('Try Hook');
    await tree.expand('db-reader');
    await tree.row('PreToolUse').hover();
    await tree.row('PreToolUse').getByRole('button', { name: 'Try Hook…' }).click();
    await asks('Try Hook');
    await page.locator('.part.sidebar').getByRole('button', { name: 'New Agent…' }).click();
    await asks('New Agent');

    await tree.choose(ODD_NAME, 'Show Resolved Tools');
    await webview.locator('h1').getByText(ODD_NAME).waitFor();
    await tree.expand('Built-in');
    await tree.row('Explore').click();
    await webview.locator('h1').getByText('Explore').waitFor();
    await editor.run('View: Close All Editors');
    await page.locator('.part.sidebar').getByRole('button', { name: 'Compare Agents' }).click();
    await webview.getByRole('table').getByText('db-reader').waitFor();
  });

  test('run Claude Code with the name as one argument', async ({ editor, tree }) => {
    await tree.choose(ODD_NAME, 'Run in Terminal');
    await expect
      .poll(() => editor.saved('~/launch'))
      .toBe(`${editor.sandbox.project}\n--agent\n${ODD_NAME}\n`);
    expect(existsSync(editor.pathOf('hit'))).toBe(false);
  });

  test("copy an installed plugin's agent into the project", async ({ editor, tree }) => {
    editor.write(
      installedPlugin('shop', { 'agents/clerk.md': agent('clerk') }, editor.sandbox.home),
    );
    await editor.run('Subagent Lens: Refresh Agents');
    await tree.expand('Installed plugins');
    await tree.choose('shop:clerk', 'Copy Agent into Project');
    await expect.poll(() => editor.saved('.claude/agents/clerk.md')).toBe(agent('clerk'));
    await editor.opened('.claude/agents/clerk.md');
  });
});
