import { statSync } from 'node:fs';
import { expect } from 'vitest';
import { editorTest } from './support/editor-test';
import { Tree } from './support/tree';

const GUARDED = `---
name: guarded
description: Runs commands behind a guard.
tools: Bash
hooks:
  PreToolUse:
    - matcher: Bash
      hooks:
        - type: command
          command: '"$CLAUDE_PROJECT_DIR/guard.sh"'
---

Run it.
`;
const LEAVES_A_MARK = '#!/bin/sh\ntouch "$HOME/ran"\n';

const test = editorTest({
  examples: true,
  files: { '.claude/agents/guarded.md': GUARDED, 'guard.sh': LEAVES_A_MARK },
  claude: LEAVES_A_MARK,
  settings: {
    'security.workspace.trust.enabled': true,
    'security.workspace.trust.startupPrompt': 'never',
  },
});

const isExecutable = (editor) => (statSync(editor.pathOf('guard.sh')).mode & 0o100) !== 0;

test('the tree, its edits and the preview work in Restricted Mode', async ({ editor }) => {
  const tree = new Tree(editor);
  await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  await tree.show();
  await expect.poll(() => tree.caption('guarded')).toContain('1 error');
  await tree.choose('debugger', 'Change Colour…');
  await editor.pick('cyan');
  await expect.poll(() => editor.saved('.claude/agents/debugger.md')).toContain('color: cyan');
  await tree.choose('debugger', 'Show Resolved Tools');
  await editor.webview.locator('#granted').getByText('Bash').waitFor();
});

test('a command that would run a program says why it does not', async ({ editor }) => {
  const tree = new Tree(editor);
  await tree.choose('db-reader', 'Run in Terminal');
  await editor.notification('Trust this workspace first: an agent can run').waitFor();
  await tree.choose('db-reader', 'Try Hook…');
  await editor.notification('Trust this workspace first: trying a hook').waitFor();
  await editor.run('Subagent Lens: New Agent…');
  await editor.pick('Personal');
  await editor.pick('Generate with Claude');
  await editor.answer('Reads logs', 'What should the agent do?');
  await editor.quickInput.getByText('Trust this workspace first').first().waitFor();
  await editor.screenshot('restricted-mode');
  await editor.page.keyboard.press('Escape');
  expect(editor.saved('~/ran')).toBeUndefined();
});

test('a script can be made executable once the workspace is trusted', async ({ editor }) => {
  const { page } = editor;
  await editor.run('View: Close All Editors');
  await editor.run('Workspaces: Manage Workspace Trust');
  await page
    .locator('.workspace-trust-editor')
    .getByRole('button', { name: /^Trust$/ })
    .click();
  await page.locator('.statusbar').getByText('Restricted Mode').waitFor({ state: 'detached' });
  await page
    .locator('.monaco-modal-editor-block')
    .getByRole('button', { name: /^Close/ })
    .first()
    .click();
  await editor.open('.claude/agents/guarded.md');
  expect(isExecutable(editor)).toBe(false);
  await editor.quickFix(10, 30, 'Make the script executable');
  await expect.poll(() => isExecutable(editor)).toBe(true);
  await expect.poll(() => new Tree(editor).caption('guarded')).not.toContain('error');
});
