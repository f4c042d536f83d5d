import { expect } from 'vitest';
import { editorTest } from './support/editor-test';

const SCOUT = '.claude/agents/scout.md';
const SETTINGS = '.claude/settings.json';
const MEMORY = '.claude/agent-memory/scout/MEMORY.md';
const agent = (name, rest) => `---\nname: ${name}\ndescription: Looks ahead.\n${rest}\n`;
const hook = { matcher: '^gui.*', hooks: [{ type: 'command', command: 'echo done' }] };
const FILES = {
  [SCOUT]: agent('scout', 'tools: Read, Bash\nmemory: project\n---'),
  [SETTINGS]: JSON.stringify({
    permissions: { deny: ['Agent(scout)'] },
    hooks: { SubagentStop: [hook] },
  }),
  [MEMORY]: 'The bridge is out.\n',
  '.claude/agents/guide.md': agent('guide', 'memory: user\n---\n\nYou are `guide`.'),
};
const test = editorTest({
  files: FILES,
  homeFiles: { '.claude/agent-memory/guide/MEMORY.md': 'Go north.\n' },
});

async function rename(editor, path, name) {
  await editor.open(path);
  await editor.code.locator('.codelens-decoration a').first().waitFor();
  await editor.goTo(2, 8);
  await editor.page.keyboard.press('F2');
  await editor.page.locator('.rename-box input').fill(name);
  await editor.page.keyboard.press('Enter');
}

test('F2 renames and saves everything, and one Undo takes it back', async ({ editor }) => {
  const expectSaved = async (name) => {
    for (const path of [SCOUT, SETTINGS, MEMORY]) {
      await expect
        .poll(() => editor.saved(path.replace('scout', name)))
        .toBe(FILES[path].replace('scout', name));
    }
  };
  await rename(editor, SCOUT, 'ranger');
  await expectSaved('ranger');
  await editor.run('Undo');
  await expect.poll(() => editor.saved(MEMORY)).toBe(FILES[MEMORY]);
  // Undo does not save, and Save All passes over a file that has no tab yet.
  await editor.open(SETTINGS);
  await editor.run('File: Save All Files');
  await expectSaved('scout');
});

test('a lost hook and the home folder are named first, and prose waits for a tick', async ({
  editor,
}) => {
  await rename(editor, '.claude/agents/guide.md', 'pilot');
  const question = editor.notification('will no longer apply');
  await question.waitFor();
  expect(await question.textContent()).toContain('outside the project');
  await question.getByRole('button', { name: 'Rename', exact: true }).click();
  const preview = editor.page.locator('.bulk-edit-panel');
  await preview.getByText('You are').waitFor();
  await preview.getByRole('button', { name: 'Apply' }).click();
  await expect
    .poll(() => editor.saved('~/.claude/agent-memory/pilot/MEMORY.md'))
    .toBe('Go north.\n');
  await expect
    .poll(() => editor.saved('.claude/agents/pilot.md'))
    .toMatch(/name: pilot[^]*`guide`/);
});

test('Choose Tools writes what is ticked', async ({ editor }) => {
  await editor.open(SCOUT);
  await editor.run('Subagent Lens: Choose Tools…');
  await editor.pick('Bash');
  await editor.pick('Grep');
  await editor.quickInput.getByRole('button', { name: 'OK' }).click();
  await expect.poll(() => editor.saved(SCOUT)).toContain('tools: Read, Grep\n');
});
