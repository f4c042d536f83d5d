// A workspace of two folders, whose user has set agent files back to `chatagent`.
import { writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { installedPlugin } from '../support/installed-plugin';
import { editorTest } from './support/editor-test';
import { Tree } from './support/tree';

const agent = (name, fields = '') =>
  `---\nname: ${name}\ndescription: Does a job.\n${fields}---\n\nDo it.\n`;

const test = editorTest({
  workspace: 'both.code-workspace',
  files: {
    'both.code-workspace': JSON.stringify({ folders: [{ path: 'api' }, { path: 'web' }] }),
    'api/.claude/agents/helper.md': agent('helper', 'model: haiku\n'),
    'api/.claude/agents/any-file.md': agent('lonely'),
    'web/.claude/agents/helper.md': agent('helper', 'model: opus\nskills: house-style\n'),
    'web/.claude/settings.json': '{ "enabledPlugins": { "shop@market": true } }',
  },
  settings: {
    'files.associations': { '**/.claude/agents/*.md': 'chatagent' },
    'editor.codeActionsOnSave': { 'source.fixAll': 'explicit' },
  },
});

test('each folder has its own agents, and the second its own plugin', async ({ editor }) => {
  const tree = new Tree(editor);
  editor.write({
    ...installedPlugin('shop', { 'agents/clerk.md': agent('clerk') }, editor.sandbox.home),
    '~/.claude/settings.json': '{}',
  });
  await tree.show();
  await tree.expand('Installed plugins');
  await expect
    .poll(() => tree.labels())
    .toEqual([
      ...['Project', 'api', 'helper', 'lonely', 'web', 'helper'],
      ...['Installed plugins', 'shop', 'shop:clerk', 'Built-in'],
    ]);
  const captions = await tree.row('helper').locator('.label-description').allTextContents();
  expect(captions).toEqual(['haiku', 'opus · 1 warning']);
  await editor.screenshot('two-folders');
  await tree.choose('shop:clerk', 'Copy Agent into Project');
  await editor.pick('Project web');
  await expect.poll(() => editor.saved('web/.claude/agents/clerk.md')).toBe(agent('clerk'));
  await editor.opened('web/.claude/agents/clerk.md');
});

test("a finding's code opens its page, from the extension's own files", async ({ editor }) => {
  await editor.open('web/.claude/agents/helper.md');
  await editor.code.locator('.squiggly-warning').waitFor();
  await editor.goTo(5, 12);
  await editor.run('Show or Focus Hover');
  await editor.page.locator('.monaco-hover a.code-link').click();
  await editor.webview.locator('h1').getByText('missing-skill').waitFor();
  await editor.screenshot('rule-page');
  await editor.run('View: Close All Editors');
});

test('a quick fix creates the missing skill', async ({ editor }) => {
  const skill = 'web/.claude/skills/house-style/SKILL.md';
  await editor.open('web/.claude/agents/helper.md');
  await editor.quickFix(5, 12, 'Create');
  await expect.poll(() => editor.saved(skill)).toContain('house-style');
});

test('saving applies the safe fixes and no others', async ({ editor }) => {
  const file = 'api/.claude/agents/typos.md';
  editor.write({ [file]: agent('typos', 'color: Blue\ntools: Read, Grpe\n') });
  await editor.open(file);
  await editor.code.locator('.squiggly-warning').first().waitFor();
  await editor.run('File: Save');
  await expect
    .poll(() => editor.saved(file))
    .toBe(agent('typos', 'color: blue\ntools: Read, Grpe\n'));
});

test('a quick fix turns UTF-16 into UTF-8', async ({ editor }) => {
  const file = 'api/.claude/agents/wide.md';
  writeFileSync(editor.pathOf(file), `\ufeff${agent('wide')}`, 'utf16le');
  await editor.open(file);
  await editor.quickFix(1, 1, 'UTF-8');
  await expect.poll(() => editor.saved(file)).toBe(agent('wide'));
  await expect.poll(() => new Tree(editor).caption('wide')).toBe('inherit');
  await expect.poll(() => editor.text()).toContain('name: wide');
  // The editor must have noticed too, or the next save would be in UTF-16 again.
  await editor.goTo(6);
  await editor.page.keyboard.type('Now. ');
  await editor.run('File: Save');
  await expect.poll(() => editor.saved(file)).toContain('Now. Do it.');
});

test('a rename from the tree is saved, though it changes one line only', async ({ editor }) => {
  await new Tree(editor).choose('lonely', 'Rename Agent…');
  await editor.answer('alone', 'The new name');
  await expect.poll(() => editor.saved('api/.claude/agents/any-file.md')).toBe(agent('alone'));
});

test('our JSON files get their schemas', async ({ editor }) => {
  const problems = editor.page.locator('.markers-panel');
  editor.write({
    'api/.subagent-lens.json': '{ "rules": 3 }',
    'api/team.agents.json': '{ "a": { "description": "Helps." } }',
  });
  await editor.open('api/.subagent-lens.json');
  await editor.run('View: Keep Editor');
  await editor.open('api/team.agents.json');
  await editor.run('Problems: Focus on Problems View');
  await problems.getByText('Missing property "prompt"').waitFor();
  await problems.getByText('This value is ignored').waitFor();
  expect(await problems.getByText('Incorrect type').count()).toBe(0);
  await editor.screenshot('schemas');
});
