import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { agentText } from '../support/project';
import { THEMES } from './support/editor';
import { editorTest } from './support/editor-test';

const DRAFT = {
  name: 'log-reader',
  description: 'Reads <b>logs</b>: $(id).',
  prompt: 'Read them.',
};

const test = editorTest({
  files: {
    '.claude/agents/reviewer.md': agentText('tools: Read, Grep\ncolor: red'),
    '.claude/agents/db.md': agentText(
      'mcpServers: [{db: {command: x, env: {KEY: hunter2}}}]',
      'db',
    ),
  },
  claude: `#!/bin/sh
case "$(cat)" in
  *LOGGED-OUT*) echo '{"is_error":true,"result":"Not logged in · Please run /login"}'; exit 1 ;;
  *NONSENSE*) echo '{"result":"Hello"}' ;;
  *SLOW*) echo $$ > "$0.pid"; exec sleep 600 ;;
  *) echo '${JSON.stringify({ result: JSON.stringify(DRAFT) })}' ;;
esac
`,
});

const step = (editor, count) => editor.quickInput.getByText(`(${count})`).waitFor();
const shows = (editor, text) => editor.quickInput.getByText(text).first().waitFor();
const box = (editor) => editor.quickInput.locator('.quick-input-box input');
const back = (editor) => editor.quickInput.getByRole('button', { name: /^Back/ }).click();

async function start(editor, scope, from) {
  await editor.run('Subagent Lens: New Agent…');
  await editor.pick(scope);
  await editor.pick(from);
}

/** Presses Enter at each of these steps. */
async function accept(editor, first, last) {
  for (let each = first; each <= last; each++) {
    await step(editor, `${each}/${last}`);
    await editor.page.keyboard.press('Enter');
  }
}

test('the wizard checks answers, keeps them on Back and creates a template', async ({ editor }) => {
  await start(editor, 'Project project', 'Reviewer');
  await shows(editor, '"reviewer" is taken');
  await editor.answer('a:b');
  await shows(editor, 'A name is text');
  await editor.answer('sql');
  await step(editor, '4/8');
  await back(editor);
  await step(editor, '3/8');
  await back(editor);
  await editor.pick('Database reader');
  await step(editor, '3/8');
  expect(await box(editor).inputValue()).toBe('sql');
  await editor.page.keyboard.press('Enter');
  await editor.answer('Asks "it": --- $(id)', 'When Claude should');
  await editor.pick('Choose…');
  await editor.pick('WebFetch');
  await editor.screenshot('new-agent-tools');
  await editor.quickInput.getByRole('button', { name: 'OK' }).click();
  await editor.pick('Default');
  await editor.pick('pink');
  await step(editor, '8/8');
  await back(editor);
  await accept(editor, 7, 8);

  await expect
    .poll(() => editor.saved('.claude/agents/sql.md'))
    .toContain(
      'description: "Asks \\"it\\": --\\x2d $(id)"\ntools: Read, Bash, WebFetch\ncolor: pink\nhooks:',
    );
  expect(editor.saved('.claude/hooks/sql-guard.mjs')).toContain('sqlite3');
  await editor.opened('.claude/agents/sql.md');
});

test('Generate with Claude names each failure, can be cancelled, and drafts', async ({
  editor,
}) => {
  await start(editor, 'Personal', 'Generate with Claude');
  await editor.answer('LOGGED-OUT', 'What should the agent do');
  await shows(editor, 'is not logged in');
  expect(await box(editor).inputValue()).toBe('LOGGED-OUT');
  await editor.answer('NONSENSE');
  await shows(editor, 'no usable agent');

  const pidFile = join(editor.sandbox.root, 'stand-in claude.pid');
  await editor.answer('SLOW');
  await shows(editor, 'Claude is writing');
  await expect.poll(() => existsSync(pidFile) && readFileSync(pidFile, 'utf8')).toMatch(/\d/);
  await editor.quickInput.locator('.monaco-progress-container.active').waitFor();
  await back(editor);
  await expect.poll(() => existsSync(`/proc/${readFileSync(pidFile, 'utf8').trim()}`)).toBe(false);

  await editor.pick('Generate with Claude');
  await editor.answer('Reads logs', 'What should the agent do');
  await accept(editor, 4, 9);
  await editor.notification('Restart Claude Code').waitFor();
  expect(editor.saved('~/.claude/agents/log-reader.md')).toContain(
    `description: "${DRAFT.description}"\ntools: Read, Grep, Glob\n---\n\nRead them.`,
  );
});

test('an agent is copied as JSON and imported again', async ({ editor }) => {
  await editor.open('.claude/agents/reviewer.md');
  await editor.run('Subagent Lens: Copy as --agents JSON');
  await editor.notification(/Copied.*color/).waitFor();

  await editor.run('Subagent Lens: Import from --agents JSON…');
  await editor.pick('Clipboard');
  await editor.pick('Project project');
  await editor.notification('Nothing was imported').waitFor();

  await editor.run('Subagent Lens: Import from --agents JSON…');
  await editor.pick('Clipboard');
  await editor.pick('Personal');
  await editor.dialog.getByText('will run in its place').waitFor();
  await editor.confirm('Import');
  await editor.opened('~/.claude/agents/reviewer.md');
  await expect
    .poll(() => editor.saved('~/.claude/agents/reviewer.md'))
    .toBe(editor.saved('.claude/agents/reviewer.md'));
});

test('a secret is copied only after a warning', async ({ editor }) => {
  await editor.open('.claude/agents/db.md');
  await editor.run('Subagent Lens: Copy as --agents JSON');
  await editor.dialog.getByText('may hold a secret').waitFor();
  expect(await editor.clipboard()).not.toContain('hunter2');
  await editor.confirm('Copy');
  await expect.poll(editor.clipboard).toContain('hunter2');
});

test('agents are imported from a file', async ({ editor }) => {
  editor.write({
    'team.json': JSON.stringify({ scout: { description: 'Looks.', prompt: 'Look.' } }),
  });
  await editor.run('Subagent Lens: Import from --agents JSON…');
  await editor.pick('File…');
  await editor.pick('Project project');
  await editor.pick('team.json');
  await editor.opened('.claude/agents/scout.md');
  expect(editor.saved('.claude/agents/scout.md')).toContain('Look.');
});

test('the walkthrough starts the wizard', async ({ editor }) => {
  await editor.run('Notifications: Clear All Notifications');
  // VS Code hides a step's page in a narrow editor.
  await editor.run('View: Toggle Primary Side Bar Visibility');
  await editor.run('Welcome: Open Walkthrough...');
  await editor.pick('Get Started with Claude Code Subagents');
  await editor.webview.getByText('An agent is one file').waitFor();
  await editor.screenshot('walkthrough');
  await editor.page
    .locator('.getting-started-step')
    .getByText('New Agent', { exact: true })
    .click();
  await expect.poll(() => editor.quickInput.innerText()).toContain('New Agent (1/8)');
  await editor.page.keyboard.press('Escape');
});

test.for(Object.keys(THEMES))('Escape closes the wizard: %s', async (theme, { editor }) => {
  await editor.setTheme(theme);
  await editor.run('Subagent Lens: New Agent…');
  await editor.pick('Project project');
  await shows(editor, 'Browser tester');
  await editor.screenshot(`new-agent-${theme}`, editor.quickInput);
  await editor.pick('Reviewer');
  await editor.answer('Explore', 'is taken');
  await step(editor, '4/8');
  await back(editor);
  await shows(editor, 'the built-in agent');
  await editor.screenshot(`new-agent-name-${theme}`, editor.quickInput);
  await editor.page.keyboard.press('Escape');
  await editor.quickInput.waitFor({ state: 'hidden' });
  expect(editor.saved('.claude/agents/Explore.md')).toBeUndefined();
});
