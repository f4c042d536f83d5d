import assert from 'node:assert/strict';
import { eventually } from './support/eventually';
import { closeAllWithoutSaving, findingCodes, open, remove, write } from './support/project';

describe('the extension', () => {
  afterEach(closeAllWithoutSaving);

  it('opens agent files as Markdown', async () => {
    const { document } = await open('.claude/agents/debugger.md');
    await eventually(() => assert.equal(document.languageId, 'markdown'));
  });

  it('reports on a file that is not open, and follows the disk', async () => {
    await write('.subagent-lens.json', '{');
    await eventually(() =>
      assert.deepEqual(findingCodes('.subagent-lens.json'), ['invalid-configuration']),
    );
    await remove('.subagent-lens.json');
    await eventually(() => assert.deepEqual(findingCodes('.subagent-lens.json'), []));
  });
});
