// One visit, in order: from a workspace with no agents to a first agent, mended.
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { THEMES } from './support/editor';
import { editorTest } from './support/editor-test';
import { Tree } from './support/tree';

const AGENT = '.claude/agents/planner.md';
const FOR_COPILOT = `---
name: planner
description: Plans a change before any code is written.
tools: search/codebase, fetch, githubRepo
model: sonnet
color: blue
---

Read the code that the task touches, then write a plan in numbered steps.
`;

const test = editorTest({ files: { 'README.md': '# A project\n' } });

/** The language servers of this test's own editor, which alone run from its sandbox. */
function serverIds({ sandbox }) {
  const isServer = (id) => {
    try {
      const words = readFileSync(`/proc/${id}/cmdline`, 'utf8').split('\0');
      return words.some((word) => word.startsWith(sandbox.root) && word.endsWith('/server.js'));
    } catch {
      return false;
    }
  };
  return readdirSync('/proc').filter(isServer).map(Number);
}

test('no server runs in a workspace without agents', async ({ editor }) => {
  await editor.open('README.md');
  await editor.run('Developer: Show Running Extensions');
  await editor.page.locator('.runtime-extensions-editor').getByText('Subagent Lens').waitFor();
  expect(serverIds(editor)).toEqual([]);
  await editor.run('View: Close All Editors');
});

test('the first agent file starts it, and an empty tree offers New Agent', async ({ editor }) => {
  editor.write({ [AGENT]: '' });
  await expect.poll(() => serverIds(editor)).toHaveLength(1);
  const tree = new Tree(editor);
  await tree.show();
  await tree.row('planner').waitFor();
  editor.remove('.claude');
  await editor.page.locator('.welcome-view').getByRole('button', { name: 'New Agent' }).waitFor();
  await editor.screenshot('empty');
});

test("an agent with Copilot's tools is found out and mended", async ({ editor }) => {
  const { page, webview } = editor;
  const tree = new Tree(editor);
  const granted = () => webview.locator('#granted .chip').allTextContents();
  editor.write({ [AGENT]: FOR_COPILOT });
  await expect.poll(() => tree.caption('planner')).toBe('sonnet · 1 error');
  await tree.row('planner').click();
  await editor.code.locator('.squiggly-error').first().waitFor();
  await page.locator('.editor-actions').getByLabel('Show Resolved Tools').click();
  await webview.getByText('Claude Code refuses to start it').waitFor();

  await editor.open(AGENT);
  await editor.goTo(5, 3);
  await editor.run('Show or Focus Hover');
  await page.locator('.monaco-hover').getByText('The model that runs the agent').waitFor();
  await editor.screenshot('hover');

  await editor.goTo(4, 10);
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget').getByText("Translate to Claude Code's tools").waitFor();
  await editor.screenshot('quick-fix');
  await page.keyboard.press('Enter');
  await expect.poll(() => tree.caption('planner')).toBe('sonnet');
  await expect.poll(granted).toContain('WebFetch');
  expect(await granted()).not.toContain('WebSearch');

  await editor.goTo(4);
  await page.keyboard.press('End');
  await page.keyboard.type(', WebS');
  await expect.poll(() => editor.suggestions.first().textContent()).toBe('WebSearch');
  await editor.screenshot('completion');
  await page.keyboard.press('Enter');
  await expect.poll(granted).toContain('WebSearch');
  await expect.poll(() => editor.code.locator('.squiggly-error').count()).toBe(0);
  for (const theme of Object.keys(THEMES)) {
    await editor.setTheme(theme);
    await editor.screenshot(`mended-${theme}`);
  }
});

test('a server that dies is replaced, and unsaved edits still count', async ({ editor }) => {
  const tree = new Tree(editor);
  const [first] = serverIds(editor);
  process.kill(first, 'SIGKILL');
  await expect.poll(() => serverIds(editor).filter((id) => id !== first)).toHaveLength(1);
  editor.write({ '.claude/agents/second.md': '---\nname: second\ndescription: Helps.\n---\n' });
  await tree.row('second').waitFor();
  expect(await tree.caption('planner')).toBe('sonnet');
});

test('the server ends with the extension', async ({ editor }) => {
  const [first] = serverIds(editor);
  await editor.run('File: Revert File');
  await editor.run('Developer: Reload Window');
  await expect.poll(() => serverIds(editor)).not.toContain(first);
});
