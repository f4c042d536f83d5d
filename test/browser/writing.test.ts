// A new user writes an agent from an empty file, with completion and hover as the only docs.
import { expect } from 'vitest';
import { editorTest } from './support/editor-test';

const AGENT = '.claude/agents/db-reader.md';
const test = editorTest({
  files: {
    [AGENT]: '',
    '.claude/agents/old.md':
      '---\nname: old\ndescription: Has seen better days.\ntools: Read, MultiEdit, AskUserQuestion\n---\n',
    '.claude/hooks/read-only-sql.mjs': 'process.exit(2);\n',
    '.claude/skills/sql-style/SKILL.md':
      '---\ndescription: How we write SQL.\n---\nName each column.\n',
    '.claude/settings.json':
      '{\n  "permissions": { "ask": ["Agent(subagent_type:db-reader)"] },\n  "agent": ""\n}\n',
    '.claude/agent-memory/db-reader/MEMORY.md': 'Dates are in UTC.\n',
    '.mcp.json': '{ "mcpServers": { "warehouse": { "command": "warehouse" } } }\n',
  },
});

const type = (editor, text) => editor.page.keyboard.type(text, { delay: 40 });
const press = (editor, key) => editor.page.keyboard.press(key);

/** Types, waits for the list to open by itself with this item on top, and takes it. */
async function choose(editor, typed, label, screenshot?) {
  await type(editor, typed);
  const focused = editor.page.locator(
    '.suggest-widget.visible .monaco-list-row.focused .label-name',
  );
  await expect.poll(() => focused.allTextContents()).toEqual([label]);
  if (screenshot) await editor.screenshot(screenshot);
  await press(editor, 'Enter');
}

async function hoverAt(editor, line, column, screenshot) {
  await editor.goTo(line, column);
  await editor.run('Show or Focus Hover');
  const hover = editor.page.locator('.monaco-hover:not(.hidden)', { hasText: 'Claude Code docs' });
  await hover.waitFor();
  await editor.screenshot(screenshot);
  return hover.innerText();
}

const summary = async (editor) =>
  (await editor.code.locator('.codelens-decoration').first().innerText()).replaceAll('\u00a0', ' ');

const WRITTEN = `---
name: db-reader
description: Reads the database, and makes no change.
tools: Read, Bash
model: haiku
memory: project
skills:
  - sql-style
mcpServers:
  - warehouse
hooks:
  PreToolUse:
    - matcher: Bash
      hooks:
        - type: command
          command: node "$CLAUDE_PROJECT_DIR"/.claude/hooks/read-only-sql.mjs
          onFailure: block
---

You answer m`;

test('tools that do nothing are faded or struck through', async ({ editor }) => {
  await editor.open('.claude/agents/old.md');
  await editor.code.locator('.squiggly-inline-deprecated', { hasText: 'MultiEdit' }).waitFor();
  await editor.code.locator('.squiggly-inline-unnecessary', { hasText: 'AskUser' }).waitFor();
  await editor.screenshot('glance-faded');
});

test('writes a database reader from an empty file', async ({ editor }) => {
  await editor.open(AGENT);
  await choose(editor, '-', 'New agent', 'writing-empty-file');
  await press(editor, 'Tab');
  await type(editor, 'Reads the database, and makes no change.');
  expect(await editor.suggestions.count()).toBe(0);
  await press(editor, 'Tab');
  await choose(editor, 'Rea', 'Read');
  await choose(editor, ', B', 'Bash');

  await expect.poll(() => summary(editor)).toMatch(/^2 tools · can run commands/);
  await choose(editor, '\nm', 'model', 'writing-keys');
  await choose(editor, 'h', 'haiku');
  await choose(editor, '\nmem', 'memory');
  await choose(editor, 'p', 'project');
  await choose(editor, '\nsk', 'skills');
  await choose(editor, '', 'sql-style');
  await type(editor, '\n');
  await press(editor, 'Shift+Home');
  await choose(editor, 'mcp', 'mcpServers');
  await choose(editor, '', 'warehouse', 'writing-servers');
  await type(editor, '\n');
  await press(editor, 'Shift+Home');
  await choose(editor, 'ho', 'hooks');
  await choose(editor, '', 'PreToolUse', 'writing-events');
  await press(editor, 'Tab');
  await choose(editor, '', '.claude/hooks/read-only-sql.mjs', 'writing-scripts');

  await press(editor, 'Control+End');
  await press(editor, 'Shift+Home');
  await type(editor, 'You answer m');
  await expect
    .poll(() => summary(editor))
    .toBe('4 tools · 1 MCP server · can write · haiku · 1 reference');
  expect(await editor.suggestions.count()).toBe(0);
  await press(editor, 'Control+s');
  await expect.poll(() => editor.saved(AGENT)).toBe(WRITTEN);
  await expect.poll(() => editor.text()).toContain('+ Edit, Write');
  await expect
    .poll(() => editor.code.locator('.squiggly-error, .squiggly-warning').count())
    .toBe(0);
  await editor.screenshot('writing-done');
});

test('hover explains what was written', async ({ editor }) => {
  expect(await hoverAt(editor, 4, 2, 'hover-tools')).toContain('mcp__warehouse__*');
  expect(await hoverAt(editor, 4, 15, 'hover-tool')).toContain('Gets it in every run mode');
  expect(await hoverAt(editor, 3, 2, 'hover-description')).toContain('of the budget');
  expect(await hoverAt(editor, 6, 11, 'hover-memory')).toContain('agent-memory/db-reader');
  expect(await hoverAt(editor, 12, 5, 'hover-event')).toContain('Exit code 2');
});

test('settings complete the names of agents', async ({ editor }) => {
  await editor.open('.claude/settings.json');
  await editor.goTo(3, 13);
  await choose(editor, 'db', 'db-reader', 'writing-settings');
  await expect.poll(() => editor.text()).toContain('"agent": "db-reader"');
  await press(editor, 'Control+s');
});

test('renaming it carries its file, its memory and the settings along', async ({ editor }) => {
  await editor.open(AGENT);
  await editor.goTo(2, 9);
  await press(editor, 'F2');
  const box = editor.page.locator('.rename-box input');
  await box.fill('sql-reader');
  await box.press('Enter');
  await expect
    .poll(() => editor.saved('.claude/agents/sql-reader.md'))
    .toContain('name: sql-reader');
  await expect.poll(() => editor.saved('.claude/settings.json')).not.toContain('db-reader');
  expect(await hoverAt(editor, 6, 11, 'writing-renamed')).toMatch(/sql-reader.*All of its MEMORY/);
});
