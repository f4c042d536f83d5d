import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { THEMES } from './support/editor';
import { editorTest } from './support/editor-test';

const AUDITOR = '.claude/agents/auditor.md';

const test = editorTest({
  examples: true,
  files: {
    [AUDITOR]: `---
name: auditor
description: Audits <img src=x onerror=alert(1)> the books. Use before a release.
tools: Read, Grep, Bash, AskUserQuestion
color: purple
model: sonnet
permissionMode: dontAsk
memory: project
skills: [changelog-style, missing]
mcpServers:
  - ledger: { command: ledger, args: [SECRET-argument], env: { KEY: SECRET-value } }
hooks:
  PreToolUse:
    - matcher: Bash
      hooks:
        - type: command
          command: node "$CLAUDE_PROJECT_DIR/.claude/hooks/read-only-sql.mjs"
---

Check every sum twice.
`,
    '.claude/CLAUDE.md': 'Follow @../docs/money.md when you count.\n',
    'docs/money.md': 'Keep amounts in cents. '.repeat(40),
    '.claude/rules/sql.md': '---\npaths: db/**\n---\nName every column.\n',
    'web/.claude/settings.json': '{ "permissions": { "deny": ["Bash"] } }',
    '.git/HEAD': 'ref: refs/heads/main\n',
  },
});

const texts = (locator) => expect.poll(() => locator.allTextContents());

async function openPreview(editor) {
  await editor.run('View: Close All Editors');
  await editor.open(AUDITOR);
  await editor.run('Subagent Lens: Show Resolved Tools');
  // The first page waits behind the download of every grammar that Markdown embeds.
  await editor.webview.getByRole('heading', { name: 'auditor' }).waitFor({ timeout: 120_000 });
  return editor.webview;
}

async function screenshotThemes(editor, name) {
  for (const theme of Object.keys(THEMES)) {
    await editor.setTheme(theme);
    await editor.webview.locator(`body.vscode-${theme}`).waitFor();
    await editor.screenshot(`${name}-${theme}`);
  }
}

test("the preview's tab has its icon", async ({ editor }) => {
  await openPreview(editor);
  const icon = editor.page.locator('.tab .monaco-icon-label-iconpath');
  const status = await icon.evaluate(async ({ style }) => {
    const [, url] = /url\("(.*)"\)/.exec(style.backgroundImage);
    return (await fetch(url)).status;
  });
  expect(status).toBe(200);
});

test('the preview says what an agent gets, and shows no secret or markup', async ({ editor }) => {
  const page = await openPreview(editor);
  await texts(page.locator('#granted .chip')).toEqual([
    'Read',
    'Bash',
    'Edit',
    'Write',
    'mcp__ledger__*',
  ]);
  await texts(page.locator('#withheld .chip')).toEqual(['Grep', 'AskUserQuestion']);
  const text = await page.locator('body').textContent();
  expect(text).toContain('<img src=x onerror=alert(1)>');
  expect(text).toContain('Checked against Claude Code');
  expect(text).not.toContain('SECRET');
  expect(await page.locator('img').count()).toBe(0);
  await expect(page.locator('main').evaluate((main) => (main.innerHTML = '<b>'))).rejects.toThrow(
    'TrustedHTML',
  );
});

test('a reason leads to the line that decided', async ({ editor }) => {
  const page = await openPreview(editor);
  await editor.clickUntil(
    page.locator('#granted').getByRole('link', { name: 'Added by memory.' }),
    editor.page.locator('.statusbar').getByText('Ln 8, Col 7 (6 selected)'),
  );
  await page.getByRole('link', { name: 'docs/money.md' }).click();
  await editor.page.locator('.monaco-editor[data-uri$="docs/money.md"]').waitFor();
  await texts(page.locator('h1')).toEqual(['auditor']);
});

test('it follows typing, and keeps its place while the YAML is broken', async ({ editor }) => {
  const page = await openPreview(editor);
  const scrolled = () => page.locator('html').evaluate(({ scrollTop }) => scrollTop);
  await page.locator('#stage-tools').click();
  await page.locator('html').evaluate((html) => html.scrollTo(0, 120));
  await editor.page.locator('.editor-instance .view-lines').click();
  await editor.goTo(4, 41);

  await editor.page.keyboard.type(', WebFetch');
  await texts(page.locator('#granted .chip')).toContain('WebFetch');
  await editor.page.keyboard.press('Escape');
  await editor.page.keyboard.insertText('\noops');
  await texts(page.locator('#obstacle')).toEqual([expect.stringContaining('not valid YAML')]);
  await texts(page.locator('#mode[inert] #granted .chip')).toContain('WebFetch');
  await texts(page.locator('.description')).toEqual([expect.stringContaining('Audits')]);
  expect(await scrolled()).toBe(120);
  await editor.screenshot('preview-broken');

  await editor.run('File: Revert File');
  await texts(page.locator('#granted .chip')).not.toContain('WebFetch');
  expect(await page.locator('#obstacle').count()).toBe(0);
  expect(await page.locator('#step-tools[open]').count()).toBe(1);
  expect(await scrolled()).toBe(120);
});

test('it follows an imported file on the disk', async ({ editor }) => {
  const page = await openPreview(editor);
  const size = page.locator('.context li', { hasText: 'docs/money.md' }).locator('.size');
  await texts(size).toEqual(['230']);
  writeFileSync(join(editor.sandbox.project, 'docs/money.md'), 'Cents. '.repeat(400));
  await texts(size).toEqual(['700']);
});

test('a guard can be tried from the page', async ({ editor }) => {
  const page = await openPreview(editor);
  await page.getByRole('button', { name: 'Try Hook…' }).click();
  await editor.quickInput.getByText('Try Hook').first().waitFor();
});

test('it works by keyboard, and offers other platforms and packages', async ({ editor }) => {
  const page = await openPreview(editor);
  await page.getByRole('tab', { name: 'Background' }).click();
  await editor.page.keyboard.press('ArrowLeft');
  await texts(page.locator('[role=tab][aria-selected=true]:focus')).toEqual(['Main agent5']);
  await texts(page.locator('#granted .chip')).toContain('AskUserQuestion');

  await page.locator('#platform').focus();
  await editor.page.keyboard.press('End');
  await texts(page.locator('#granted .chip')).toContain('Grep');
  expect(await page.locator('#platform:focus').inputValue()).toBe('win32');

  await page.locator('#folder').selectOption({ index: 1 });
  await texts(page.locator('#withheld')).toEqual([
    expect.stringContaining('Denied by Bash in web/.claude/settings.json.'),
  ]);
});

test('it moves on to the agent that becomes active', async ({ editor }) => {
  const page = await openPreview(editor);
  await editor.open('.claude/agents/coordinator.md');
  await texts(page.locator('h1')).toEqual(['coordinator']);
  await texts(page.getByRole('tab', { selected: true })).toEqual([expect.stringMatching(/^Main/)]);
});

test('the preview fits each theme and a narrow column', async ({ editor }) => {
  const size = editor.page.viewportSize();
  await editor.page.setViewportSize({ width: 1500, height: 2000 });
  const page = await openPreview(editor);
  await screenshotThemes(editor, 'preview');
  await editor.setTheme('dark');
  await editor.page.setViewportSize({ width: 860, height: 1500 });
  const html = page.locator('html');
  await expect.poll(() => html.evaluate(({ clientWidth }) => clientWidth)).toBeLessThan(340);
  await page.locator('#stage-subagent').click();
  await editor.screenshot('preview-narrow');
  expect(await html.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await editor.page.setViewportSize(size);
});

test('Compare Agents sorts by a power, and opens the preview of a built-in', async ({ editor }) => {
  await editor.run('View: Close All Editors');
  await editor.run('Subagent Lens: Compare Agents');
  const page = editor.webview;
  const answers = (name) => page.locator(`tr:has(a:text-is("${name}")) .answer`);
  await texts(answers('auditor')).toEqual(['yes', 'yes', 'yes', 'via shell', 'no']);
  await screenshotThemes(editor, 'comparison');

  await page.getByRole('button', { name: 'Delegate' }).focus();
  await editor.page.keyboard.press('Enter');
  await texts(page.locator('[aria-sort=ascending] :focus')).toEqual(['Delegate']);
  await texts(page.locator('tbody a').first()).toEqual(['coordinator']);

  await page.getByRole('link', { name: 'Explore' }).click();
  await editor.page.locator('.tab', { hasText: 'Preview Explore' }).waitFor();
});
