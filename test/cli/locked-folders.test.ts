import { chmodSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';

const FILES = {
  [AGENT]: agentText('tools: Read, Grpe'),
  '.claude/agents/team/planner.md': agentText('', 'planner'),
  '.claude/skills/style/SKILL.md': '---\ndescription: Style.\n---\n',
  'library/one.md': agentText('', 'one'),
  'library/more/two.md': agentText('', 'two'),
  'data/table.csv': '',
  '~/.claude/agents/mine.md': agentText('', 'mine'),
};

function checkWithLocked(name, { mode = 0, args = [] } = {}) {
  const place = folder(FILES);
  place.dropPrivileges();
  chmodSync(place.pathOf(name), mode);
  onTestFinished(() => chmodSync(place.pathOf(name), 0o755));
  return place.run(['check', ...args]);
}

const note = (name) => `The folder ${name} cannot be opened, so it was not checked.\n`;

describe.skipIf(process.platform === 'win32')('a folder that cannot be opened', () => {
  test.each(['.claude', '.claude/agents', '.claude/skills'])('%s is named, once', (name) => {
    expect(checkWithLocked(name)).toMatchObject({ status: 2, stderr: note(name) });
  });

  test.each([
    ['closed', 0],
    ['listed, but not entered', 0o444],
  ])('hides no other file, if it is %s', (_, mode) => {
    const { status, stdout, stderr } = checkWithLocked('.claude/agents/team', { mode });
    expect({ status, stderr }).toEqual({ status: 2, stderr: note('.claude/agents/team') });
    expect(stdout).toContain('unknown-tool');
  });

  test('is named in a collection too', () => {
    const result = checkWithLocked('library/more', { args: ['library'] });
    expect(result).toMatchObject({ status: 2, stderr: note('library/more') });
  });

  test.each(['data', '~/.claude/agents'])('%s is no concern of the project', (name) => {
    expect(checkWithLocked(name)).toMatchObject({ status: 0, stderr: '' });
  });
});
