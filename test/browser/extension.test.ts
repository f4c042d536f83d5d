import { expect } from 'vitest';
import { editorTest } from './support/editor-test';

const test = editorTest({ examples: true, files: { '.subagent-lens.json': '{ "rules": 1 }' } });

test('the packaged extension reports a problem', async ({ editor }) => {
  await editor.open('.subagent-lens.json');
  await editor.run('View: Focus Problems (Errors, Warnings, Infos)');
  await editor.page.locator('.markers-panel').getByText('invalid-configuration').first().waitFor();
  expect(await editor.text()).toBe('{ "rules": 1 }');
});
