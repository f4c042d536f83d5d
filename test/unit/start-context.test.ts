// test/conformance/start.test.ts holds what loads against recordings. These cover the rest.
import { expect, test } from 'vitest';
import { agentNamed } from '../../server/src/claude/agents/collection';
import { startContextOf } from '../../server/src/claude/start-context/start-context';
import { AGENT, project } from '../support/project';

const agent = (fields = '') =>
  `---\nname: reviewer\ndescription: Reviews.\n${fields}\n---\nReview.`;

const partsOf = (files, fields?, options?) =>
  startContextOf(project({ [AGENT]: agent(fields), ...files }, options).agent(), 'background');
const loaded = (parts) => parts.filter(({ isLoaded }) => isLoaded).map(({ label }) => label);

test('imports follow their file, and a cycle loads each file once', () => {
  const parts = partsOf({
    'CLAUDE.md': '@a.md @b.md',
    'a.md': '@b.md',
    'b.md': '@CLAUDE.md @a.md',
  });
  expect(parts.slice(1, -1).map(({ label, depth }) => [label, depth])).toEqual([
    ['CLAUDE.md', 0],
    ['a.md', 1],
    ['b.md', 2],
  ]);
});

test('CRLF and a byte order mark change nothing', () => {
  const text = '@a.md\n\n```\n@b.md\n```\n\n    @b.md\n\n@c.md\n';
  const files = { 'a.md': 'a', 'b.md': 'b', 'c.md': 'c' };
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    const labels = loaded(partsOf({ ...files, 'CLAUDE.md': saved }));
    expect(labels).toEqual(['Prompt', 'CLAUDE.md', 'a.md', 'c.md', 'Git status']);
  }
});

test('an import that is not followed says why, at its `@`', () => {
  const part = partsOf({ 'CLAUDE.md': 'See @~/far.md', '~/far.md': 'x' }).find(
    ({ depth }) => depth,
  );
  expect(part).toMatchObject({
    isLoaded: false,
    reason: expect.stringContaining('outside the start folder'),
    place: { file: '/project/CLAUDE.md', start: 4, end: 13 },
  });
});

test('`omitClaudeMd` keeps managed instructions and the git status, and Explore has neither', () => {
  const files = { '/etc/claude-code/CLAUDE.md': 'Policy.', 'CLAUDE.md': 'Notes.' };
  expect(loaded(partsOf(files, 'omitClaudeMd: true'))).toEqual([
    'Prompt',
    '/etc/claude-code/CLAUDE.md',
    'Git status',
  ]);
  const explore = agentNamed(project(files).session, 'Explore');
  expect(loaded(startContextOf(explore, 'background'))).toEqual(['Prompt']);
});

test('`includeGitInstructions` takes the git status away', () => {
  const parts = partsOf({ '.claude/settings.json': '{ "includeGitInstructions": false }' });
  expect(loaded(parts)).toEqual(['Prompt']);
});

test('only the start of MEMORY.md counts', () => {
  const files = { '.claude/agent-memory/reviewer/MEMORY.md': 'line\n'.repeat(250) };
  const { text, reason } = partsOf(files, 'memory: project').at(-1);
  expect([text.split('\n').length, reason]).toEqual([200, 'Only the first 200 of 250 lines load.']);
});

test('a skill that comes with Claude Code is not missing', () => {
  const parts = partsOf({}, 'skills: [simplify, verify, nope]');
  expect(loaded(parts)).toEqual(['Prompt', 'Git status', 'simplify']);
});

test('judging the project alone leaves out what lies above it', () => {
  const files = { '/CLAUDE.md': 'x', '~/.claude/CLAUDE.md': 'x', 'CLAUDE.md': 'x' };
  expect(loaded(partsOf(files, '', { isProjectOnly: true }))).toEqual([
    'Prompt',
    'CLAUDE.md',
    'Git status',
  ]);
});
