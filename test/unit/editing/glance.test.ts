import { expect, test } from 'vitest';
import { addedToolsOf } from '../../../server/src/editing/glance/added-tools';
import { idleToolsOf } from '../../../server/src/editing/glance/idle-tools';
import { codeLensesOf } from '../../../server/src/editing/glance/lenses';
import { AGENT, project } from '../../support/project';

const withFields = (fields, others = {}) =>
  project({ [AGENT]: `---\nname: reviewer\ndescription: Reviews.\n${fields}\n---\n`, ...others });
const SERVER = 'mcpServers:\n  - db: { command: db }';

test.each([
  ['tools: Read, Grep\nmodel: sonnet', '2 tools · read-only · sonnet'],
  ['tools: Read, Bash', '2 tools · can run commands · inherits the model'],
  [
    'tools: Bash(git log:*)\npermissionMode: plan',
    '1 tool · can run commands · inherits the model',
  ],
  ['tools: Read\nmemory: user\nmodel: haiku', '3 tools · can write · haiku'],
  ['tools: Read, Agent\nmodel: opus', '2 tools · can delegate · opus'],
  [`tools: Read\nmodel: opus\n${SERVER}`, '1 tool · 1 MCP server · can call MCP tools · opus'],
  ['tools: Nothing', 'does not launch'],
  ['hooks: 1', 'does not load'],
])('the lens of %j', (fields, title) => {
  expect(codeLensesOf(withFields(fields).agent())).toEqual([
    { at: 0, title, action: 'showPreview' },
  ]);
});

test('the lens counts references', () => {
  const place = withFields('tools: Read', {
    '.claude/settings.json': '{"permissions":{"ask":["Agent(reviewer)"]}}',
    '.claude/skills/a/SKILL.md': '---\ncontext: fork\nagent: reviewer\n---\n',
  });
  expect(codeLensesOf(place.agent())[0].title).toMatch(/ · 2 references$/);
});

test('the lens says first that a rule denies the agent', () => {
  const settings = { '.claude/settings.json': '{"permissions":{"deny":["Agent(reviewer)"]}}' };
  expect(codeLensesOf(withFields('tools: Read', settings).agent())[0].title).toMatch(/^denied · /);
});

test('an empty file has no lens', () => {
  expect(codeLensesOf(project('').agent())).toEqual([]);
});

test('each PreToolUse group can be tried', () => {
  const hooks = 'hooks: [{ type: command, command: x }]';
  const place = withFields(
    `hooks:\n  PreToolUse:\n    - «»matcher: Bash\n      ${hooks}\n    - «»${hooks}\n  Stop:\n    - ${hooks}`,
  );
  expect(codeLensesOf(place.agent()).slice(1)).toEqual(
    ['Bash', undefined].map((matcher, index) => ({
      at: place.marks[index].start,
      title: 'Try Hook…',
      action: 'tryHook',
      matcher,
    })),
  );
});

test.each([
  'tools: Read, «AskUserQuestion», «Write»\ndisallowedTools: Write',
  'tools: [Read, «MultiEdit»]\ndisallowedTools: «LS»',
  'tools: Bash, Grep, Glob, PowerShell, Task, mcp__elsewhere, NewerThanUs',
  'tools: Agent(Plan), AskUserQuestion',
])('idle tools in %j', (fields) => {
  const place = withFields(fields);
  expect(idleToolsOf(place.agent())).toMatchObject(
    place.marks.map(({ start, end }) => ({
      start,
      end,
      isRetired: /MultiEdit|LS/.test(place.text().slice(start, end)),
    })),
  );
});

test.each([
  ['tools: Read‸ # why\nmemory: user', { memory: ['Edit', 'Write'] }],
  ['tools:‸\n  - Edit\nmemory: user\ndisallowedTools: Write', { memory: ['Read'] }],
  [`tools: [Read]‸\n${SERVER}`, { mcpServers: ['mcp__db__*'] }],
  [`tools: mcp__db\n${SERVER}`, {}],
  [`memory: user\n${SERVER}`, {}],
])('added tools in %j', (fields, added) => {
  const place = withFields(fields);
  expect(addedToolsOf(place.agent())).toEqual(
    Object.entries(added).map(([field, names]) => ({ at: place.cursor.offset, field, names })),
  );
});
