import { expect } from 'vitest';
import { writeFiles } from '../../scripts/editor/sandbox';
import { runFiles } from '../support/transcript';
import { editorTest } from './support/editor-test';
import { Tree } from './support/tree';

const test = editorTest({ examples: true });

const READING = 'sqlite3 -safe -readonly db/toolshed.db "SELECT name FROM tools"';
const WRITING = 'sqlite3 -safe -readonly db/toolshed.db "DROP TABLE loans"';

const expectDialog = (editor, text) => expect.poll(() => editor.dialog.innerText()).toContain(text);

async function tryCommand(editor, command) {
  await editor.pick('Bash');
  await editor.answer(command, 'The command for Bash');
  await expectDialog(editor, 'read-only-sql.mjs');
  await editor.screenshot('guard-question');
  await editor.confirm('Run');
}

test("the database reader's guard allows a reading query, and blocks a writing one", async ({
  editor,
}) => {
  await editor.open('.claude/agents/db-reader.md');
  const lens = editor.code.locator('.codelens-decoration').getByText('Try Hook…');
  await editor.clickUntil(lens, editor.quickInput);
  await tryCommand(editor, READING);
  await expectDialog(editor, 'No hook that ran objects.');

  await editor.confirm('Try Another');
  await editor.quickInput.getByText(READING).waitFor();
  await editor.screenshot('guard-samples');
  await tryCommand(editor, WRITING);
  await expectDialog(editor, 'Blocked: DROP changes the database');
  await editor.screenshot('guard-blocked');
  await editor.confirm('Close');
});

test('a run opens from the tree, and gives the prompt that resumes it', async ({ editor }) => {
  const { home, project } = editor.sandbox;
  const meta = { agentType: 'db-reader', description: 'Count open loans' };
  writeFiles(home, runFiles(project, 'a1b2c3', meta));

  const tree = new Tree(editor);
  await tree.show();
  await tree.expand('db-reader');
  await tree.expand('Runs');
  await expect
    .poll(() => tree.caption('Count open loans'))
    .toContain('1 blocked · 12 s · 2,570 tokens');

  await tree.row('Count open loans').click();
  await expect.poll(() => editor.text()).toContain('Count the open loans.');
  await tree.choose('Count open loans', 'Copy Prompt to Resume');
  await editor.notification('claude --resume session-1').waitFor();
  await tree.row('Count open loans').hover();
  await editor.page.getByText('Blocked: 1 call, by a hook').waitFor();
  await editor.screenshot('run');
});
