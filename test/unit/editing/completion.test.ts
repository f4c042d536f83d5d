import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/claude/changes';
import { readFrontmatter } from '../../../server/src/claude/frontmatter/frontmatter';
import { invitesSuggestions, suggestionsAt } from '../../../server/src/editing/completion';
import { withoutTabStops } from '../../../server/src/editing/completion/shapes';
import { documentationOf } from '../../../server/src/editing/completion/suggestion';
import { AGENT, project } from '../../support/project';

const AROUND = {
  '.claude/agents/helper.md': '---\nname: helper\ndescription: Helps.\n---\n',
  '.claude/skills/style/SKILL.md': '---\ndescription: House style.\n---\nBe brief.',
  '.claude/skills/deploy/SKILL.md': '---\ndisable-model-invocation: true\n---\nShip.',
  '~/.claude/skills/notes/SKILL.md': 'Take notes.',
  '.mcp.json': '{"mcpServers":{"db":{"command":"db","env":{"KEY":"s3cret"}}}}',
  '.claude/hooks/guard.sh': '#!/bin/sh\n',
  '.claude/hooks/check sql.mjs': '',
  '.claude/hooks/notes.txt': '',
};
const HEAD = '---\nname: reviewer\ndescription: Reviews.\n';
const TAIL = '\n---\nPrompt.\n';
const HOOK = 'hooks:\n  PreToolUse:\n    - ';
const HANDLER = `${HOOK}hooks:\n        - `;

function complete(marked: string, file = AGENT, others = {}) {
  const place = project({ ...AROUND, ...others, [file]: marked });
  const all = suggestionsAt(place.document(), place.cursor.offset);
  const named = (label) => all.find((each) => each.label === label);
  return {
    all,
    named,
    labels: all.map(({ label }) => label),
    isInvited: invitesSuggestions(place.document(), place.cursor.offset),
    accept(label) {
      expect(all.map((each) => each.label)).toContain(label);
      const { edit, isSnippet } = named(label);
      const text = isSnippet ? withoutTabStops(edit.text) : edit.text;
      return applyEdits(place.text(), [{ ...edit, text }]);
    },
  };
}
const inFields = (fields, others?) => complete(HEAD + fields + TAIL, AGENT, others);

describe.each([
  ['LF', (text) => text],
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('with %s', (_, save) => {
  test.each([
    ['mo‸', 'model', 'model: '],
    ['‸\ncolor: red', 'model', 'model: \ncolor: red'],
    ['mo‸del: opus', 'memory', 'memory: opus'],
    ['sk‸', 'skills', 'skills:\n  - '],
    ['h‸', 'hooks', 'hooks:\n  '],
    ['model: ‸', 'opus', 'model: opus'],
    ['model:‸', 'opus', 'model: opus'],
    ['model: "so‸x" # why', 'sonnet', 'model: "sonnet" # why'],
    ['background: ‸', 'true', 'background: true'],
    ['effort: h‸', 'high', 'effort: high'],
    ['experimental:\n  c‸', 'cacheTtl', 'experimental:\n  cacheTtl: '],
    ['experimental: { c‸ }', 'cacheTtl', 'experimental: { cacheTtl:  }'],
    ['tools: ‸', 'Read', 'tools: Read'],
    ['tools: Read, G‸', 'Grep', 'tools: Read, Grep'],
    ['tools: Read,‸', 'Grep', 'tools: Read,Grep'],
    ['tools: Re‸d, Bash', 'Read', 'tools: Read, Bash'],
    ['tools: Read,\n  G‸', 'Grep', 'tools: Read,\n  Grep'],
    ['tools: "Read, G‸"', 'Grep', 'tools: "Read, Grep"'],
    ['tools: [‸]', 'Read', 'tools: [Read]'],
    ['tools: [Read, ‸]', 'Grep', 'tools: [Read, Grep]'],
    ["tools: ['Read', 'G‸']", 'Grep', "tools: ['Read', 'Grep']"],
    ['tools:\n  - Read\n  - ‸', 'Grep', 'tools:\n  - Read\n  - Grep'],
    ['tools:\n  -‸', 'Grep', 'tools:\n  - Grep'],
    ['tools:\n- G‸\n- Read', 'Grep', 'tools:\n- Grep\n- Read'],
    ['tools: >-\n  Read, G‸', 'Grep', 'tools: >-\n  Read, Grep'],
    ['tools: mcp‸', 'mcp__db', 'tools: mcp__db'],
    ['tools: mcp‸', 'mcp__db__', 'tools: mcp__db__'],
    ['disallowedTools: [‸]', 'mcp__*', 'disallowedTools: [mcp__*]'],
    ['tools: Agent(‸)', 'helper', 'tools: Agent(helper)'],
    ['tools: Read, Agent(Plan, h‸)', 'helper', 'tools: Read, Agent(Plan, helper)'],
    ['skills:\n  - ‸', 'style', 'skills:\n  - style'],
    ['skills: style, ‸', 'notes', 'skills: style, notes'],
    ['mcpServers:\n  - ‸', 'db', 'mcpServers:\n  - db'],
    ['mcpServers:\n  - ‸', 'HTTP server', 'mcpServers:\n  - name:\n      type: http\n      url: '],
    [
      'mcpServers:\n  - a:\n      type: http\n      u‸',
      'url',
      'mcpServers:\n  - a:\n      type: http\n      url: ',
    ],
    [
      'hooks:\n  Pre‸',
      'PreToolUse',
      `${HOOK}matcher: Bash\n      hooks:\n        - type: command\n          command: \n          onFailure: block`,
    ],
    [
      'hooks:\n  St‸',
      'Stop',
      'hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ',
    ],
    [`${HOOK}m‸`, 'matcher', `${HOOK}matcher: `],
    [`${HOOK}matcher: Edit|W‸`, 'Write', `${HOOK}matcher: Edit|Write`],
    [`${HOOK}matcher: ‸`, 'mcp__db__.*', `${HOOK}matcher: mcp__db__.*`],
    [`${HANDLER}‸`, 'http', `${HANDLER}type: http\n          url: `],
    [`${HANDLER}type: ‸`, 'prompt', `${HANDLER}type: prompt`],
    [`${HANDLER}type: http\n          u‸`, 'url', `${HANDLER}type: http\n          url: `],
    [
      `${HANDLER}type: command\n          command: ./gu‸`,
      '.claude/hooks/guard.sh',
      `${HANDLER}type: command\n          command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh'`,
    ],
    [
      `${HANDLER}type: command\n          command: ‸`,
      '.claude/hooks/check sql.mjs',
      `${HANDLER}type: command\n          command: node "$CLAUDE_PROJECT_DIR/.claude/hooks/check sql.mjs"`,
    ],
  ])('%j with %s', (before, label, after) => {
    const text = complete(save(HEAD + before + TAIL)).accept(label);
    expect(text).toBe(save(HEAD + after + TAIL));
    expect(readFrontmatter(text).state).toBe('valid');
  });
});

test('an empty file gets a whole agent that has no finding', () => {
  for (const start of ['‸', '--‸', 'n‸']) {
    const text = complete(start).accept('New agent');
    expect(text).toMatch(/^---\nname: reviewer\n/);
    expect(project(text).findings()).toEqual([]);
  }
});

test('required keys come first, and those present are left out', () => {
  expect(complete('---\n‸\n---').labels.slice(0, 2)).toEqual(['name', 'description']);
  const { labels } = complete('---\ncolor: red\n‸\nname: a\n---');
  expect(labels[0]).toBe('description');
  expect(labels).not.toContain('color');
});

test("the name comes from the file's name", () => {
  expect(complete('---\nname: ‸\n---', '.claude/agents/db reader.md').labels).toEqual([
    'db-reader',
  ]);
});

test.each([
  '---\nname: a\ntools: Read, ‸',
  '---\ntools: [Read, ‸\nmodel: opus\n---',
  '---\ntools: "Read, ‸\nmodel: opus\n---',
  '---\ndescription: Use when: "x\ntools: Read, ‸\nmodel: [\n---',
  '---\ntools:\n\t- Read\n\t- ‸\n---',
  '---\n  name: a\n  tools: Read, ‸\n---',
])('half-typed: %j', (text) => {
  const { labels } = complete(text);
  expect(labels).toContain('Grep');
  expect(labels).not.toContain('Read');
});

test.each([
  `${HEAD}---\nm‸`,
  `${HEAD}---\ntools: ‸`,
  `${HEAD}‸---`,
  'A prompt alone. ‸',
  '---\ndescription: Use m‸\n---',
  '---\ndescription: Use when: ‸\n---',
  '---\ndescription: |\n  m‸\n---',
  '---\ndescription: |\n  tools: ‸\n---',
  '---\ndescription: Two\n  l‸\n---',
  `${HEAD}# m‸\n---`,
  `${HEAD}tools: ‸\n  - Read\n---`,
  `${HEAD}tools:‸\n- Read\n---`,
  `${HEAD}tools: ‸[Read]\n---`,
  `${HEAD}tools: [‸"Read"]\n---`,
  `${HEAD}tools:\n ‸ - Read\n---`,
  `${HEAD}tools: Read # m‸\n---`,
  `${HEAD}tools: Bash(git ‸)\n---`,
  `${HEAD}${HANDLER}type: command\n          command: npm t‸\n---`,
])('nothing is offered in %j', (text) => {
  expect(complete(text).labels).toEqual([]);
});

test('a tool that the agent would not get ranks last, with the reason', () => {
  const { named, labels } = inFields('tools: Bash, Task, ‸\ndisallowedTools: Write');
  expect(labels).not.toContain('Agent');
  expect(named('Read').drawback).toBeUndefined();
  expect(named('Write').drawback).toContain('disallowedTools');
  expect(named('Grep').drawback).toContain('Windows');
  expect(named('AskUserQuestion').drawback).toBe('No subagent gets it.');
  expect(labels.indexOf('Grep')).toBeGreaterThan(labels.indexOf('mcp__db'));
  expect(inFields('tools: Read, ‸').named('Grep').drawback).toBeUndefined();
});

test('keys that a plugin ignores rank last, with the reason', () => {
  const { all } = complete(`${HEAD}‸${TAIL}`, 'kit/agents/a.md', {
    'kit/.claude-plugin/plugin.json': '{"name":"kit"}',
  });
  expect(all.slice(-4).map(({ label, drawback }) => [label, drawback])).toEqual(
    ['permissionMode', 'mcpServers', 'hooks', 'initialPrompt'].map((key) => [
      key,
      'Ignored in the agents of a plugin.',
    ]),
  );
});

test('skills and servers show their source, and no secret', () => {
  const skills = inFields('skills: [‸]').all.map(({ label, detail }) => `${label}: ${detail}`);
  expect(skills.slice(0, 2)).toEqual(['notes: personal skill', 'style: project skill']);
  expect(skills).toContain('simplify: bundled skill');
  expect(skills.at(-1)).toBe('deploy: project skill');
  const docs = documentationOf(inFields('mcpServers: [‸]').named('db'));
  expect(docs).toContain('`.mcp.json`');
  expect(docs).not.toContain('s3cret');
});

test("a session's events rank last, unless it is the main agent", () => {
  const drawbackIn = (fields) => inFields(`${fields}hooks:\n  ‸`).named('SessionStart').drawback;
  expect(drawbackIn('')).toBe('Does not fire for a subagent.');
  expect(drawbackIn('initialPrompt: Go\n')).toBeUndefined();
});

test('an event is offered only the handlers that it takes', () => {
  const setup = 'hooks:\n  Setup:\n    - hooks:\n        - ';
  expect(inFields(`${setup}type: ‸`).labels).toEqual(['command']);
  expect(inFields(`${setup}‸`).labels).not.toContain('http');
});

test.each([
  ['tools: ‸', true],
  ['tools: Read, ‸', true],
  ['tools:\n  - ‸', true],
  ['tools: Read ‸', false],
  ['tools:\n  -‸', false],
  ['model: "opus"‸', false],
])('typing %j opens the list: %s', (fields, opens) => {
  expect(inFields(fields).isInvited).toBe(opens);
});

describe('in settings', () => {
  const inSettings = (json) => complete(json, '.claude/settings.json');
  const start = (matcher) => `{"hooks":{"SubagentStart":[{"matcher":"${matcher}"}]}}`;

  test.each([
    ['{"agent": "‸"}', '{"agent": "helper"}'],
    ['\uFEFF{"agent": "he‸lp"}', '\uFEFF{"agent": "helper"}'],
    ['{"permissions":{"deny":["Agent(‸)"]}}', '{"permissions":{"deny":["Agent(helper)"]}}'],
    ['{"permissions":{"deny":["Agent(h‸"]}}', '{"permissions":{"deny":["Agent(helper)"]}}'],
    ...['Agent(‸)', 'Agent(subagent_type:h‸)'].map((rule) => [
      `{"permissions":{"ask":["${rule}"]}}`,
      '{"permissions":{"ask":["Agent(subagent_type:helper)"]}}',
    ]),
    [start('Plan|‸'), start('Plan|helper')],
  ])('%s', (before, after) => {
    expect(inSettings(before).accept('helper')).toBe(after);
  });

  test.each([
    '{"‸"}',
    '{"ag‸ent": ""}',
    '{"agent": ""‸}',
    '{"model": "‸"}',
    '{"env": {"agent": "‸"}}',
    '{"permissions":{"deny":["Bash(‸)"]}}',
    '{"hooks":{"PreToolUse":[{"matcher":"‸"}]}}',
  ])('nothing is offered in %s', (json) => {
    expect(inSettings(json).labels).toEqual([]);
  });
});

test('a skill completes only its agent', () => {
  const inSkill = (fields) => complete(`---\n${fields}\n---`, '.claude/skills/a/SKILL.md');
  expect(inSkill('context: fork\nagent: ‸').accept('Explore')).toContain('agent: Explore\n');
  expect(inSkill('model: ‸').labels).toEqual([]);
  expect(inSkill('‸').labels).toEqual([]);
});
