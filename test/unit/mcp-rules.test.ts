import { describe, expect, test } from 'vitest';
import {
  afterFix,
  config,
  fieldsIn,
  findingsFor,
  fixedFields,
  servers,
  settings,
  verdictsOn,
} from '../support/fields';
import { agentText, project } from '../support/project';

const CONFIGURED = servers('db', 'issue-tracker', 'team.wiki', 'a__b');
const PLUGIN = {
  '~/.claude/skills/kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
  '~/.claude/skills/kit/.mcp.json': '{ "docs": { "command": "docs" } }',
};
const inline = (lines) => `mcpServers:\n  - own:\n${lines.replace(/^/gm, '      ')}`;

test.each([
  'tools: mcp__db, mcp__issue-tracker__*, mcp__team_wiki__get',
  'tools: mcp__ide__getDiagnostics, mcp__claude_ai_Mail__send',
  'tools: Read\nmcpServers: [db, team.wiki]',
  `tools: mcp__own\ndisallowedTools: mcp__own__put\n${inline('command: own')}`,
  'tools: mcp__db__get\nmcpServers: [db]\ninitialPrompt: Start.',
  inline('command: /Applications/My Tools/own'),
  inline('command: sh\nargs: [-c, "own ${HOME}"]'),
  inline(
    'command: own\nenv:\n  API_KEY: your-key-here\n  TOKEN_FILE: /run/token\n  MAX_TOKENS: "100000000"',
  ),
])('says nothing of %j', (fields) => {
  expect(verdictsOn(fields, CONFIGURED)).toEqual([]);
});

describe('names', () => {
  test.each([
    ['db', 'mcp__db'],
    ['mcp_db_get', 'mcp__db__get'],
    ['mcp__db_get', 'mcp__db__get'],
    ['db__get', 'mcp__db__get'],
    ['db/*', 'mcp__db__*'],
    ['mcp__db__', 'mcp__db'],
    ['mcp__a__b', 'mcp__a__b__*'],
    ['mcp__DB__get', 'mcp__db__get'],
    ['mcp__issue_tracker__*', 'mcp__issue-tracker__*'],
    ['mcp__team.wiki', 'mcp__team_wiki'],
    ['mcp__docs__get', 'mcp__plugin_kit_docs__get'],
  ])('%s is taken for %s', (written, right) => {
    const files = { ...CONFIGURED, ...PLUGIN };
    expect(verdictsOn(`tools: Read, ${written}`, files)).toEqual([
      `warning misspelt-mcp-name: ${written}`,
    ]);
    expect(verdictsOn(`tools: ${written}`, files)).toEqual([`error misspelt-mcp-name: ${written}`]);
    expect(verdictsOn(`disallowedTools: ${written}`, files)).toEqual([
      `error misspelt-mcp-name: ${written}`,
    ]);
    expect(fixedFields(`tools: ${written}`, files)).toBe(`tools: ${right}`);
  });

  test('`mcp__*` is written out', () => {
    expect(fixedFields('tools: Read, mcp__*', servers('db'))).toBe('tools: Read, mcp__db__*');
  });

  test.each([
    ['issue-trakcer', 'issue-tracker'],
    ['team_wiki', 'team.wiki'],
    ['mcp__db', 'db'],
  ])('%s in mcpServers is taken for %s', (written, right) => {
    expect(fixedFields(`mcpServers: ['${written}']`, CONFIGURED)).toBe(`mcpServers: ['${right}']`);
  });
});

describe('a server that is not here', () => {
  test('is noted once, and is at most a warning', () => {
    expect(verdictsOn('tools: Read, mcp__x__a, mcp__x__b')).toEqual([
      'information missing-mcp-server: mcp__x__a, mcp__x__b',
    ]);
    expect(verdictsOn('mcpServers: [figma]')).toEqual(['information missing-mcp-server: figma']);
    expect(verdictsOn('tools: mcp__x\nmcpServers: [x]')).toEqual(['warning missing-mcp-server: x']);
    expect(verdictsOn('tools: mcp__x')).toEqual(['warning missing-mcp-server: mcp__x']);
  });

  test('can be vouched for', () => {
    const known = config({ known: { mcpServers: ['figma'] } });
    expect(verdictsOn('tools: mcp__figma\nmcpServers: [figma]', known)).toEqual([]);
  });

  test("may be switched off, or a plugin's", () => {
    const off = { ...CONFIGURED, ...settings({ disabledMcpjsonServers: ['db'] }) };
    expect(verdictsOn('mcpServers: [db]', off)).toEqual(['warning missing-mcp-server: db']);
    expect(verdictsOn('tools: Read, mcp__db', off)).toEqual(['warning unavailable-tool: mcp__db']);
    expect(findingsFor('mcpServers: ["plugin:kit:docs"]', PLUGIN)[0].message).toContain(
      '`mcp__plugin_kit_docs__*`',
    );
    const denied = settings({ deniedMcpServers: [{ serverName: 'own' }] });
    expect(verdictsOn(inline('command: own'), denied)).toEqual(['warning missing-mcp-server: own']);
  });
});

describe('what mcpServers grants', () => {
  test('is more than `tools` picks', () => {
    const fields = 'tools: mcp__db__get\nmcpServers: [db, team.wiki]';
    expect(verdictsOn(fields, CONFIGURED)).toEqual(['error whole-server-granted: mcp__db__get']);
    expect(fixedFields(fields, CONFIGURED)).toBe('tools: mcp__db__get\nmcpServers: [team.wiki]');
    expect(fixedFields(`tools: mcp__own__get\n${inline('command: own')}`)).toBe(
      `tools: mcp__own__*\n${inline('command: own')}`,
    );
  });

  test('is nothing unlisted, for the main agent', () => {
    const fields = (tools) => `initialPrompt: Start.\ntools: ${tools}\nmcpServers: [db]`;
    const made = afterFix('Add `mcp__db__*` to `tools`', fields('Read'), CONFIGURED);
    expect(fieldsIn(made.text())).toBe(fields('Read, mcp__db__*'));
  });
});

test.each([
  ['mcpServers: db, team.wiki', 'mcpServers: [db, team.wiki]'],
  [
    'mcpServers:\n  a:\n    command: a # one\n\n  b:\n    command: b\n    args:\n      - x\nmodel: opus',
    'mcpServers:\n  - a:\n      command: a # one\n\n  - b:\n      command: b\n      args:\n        - x\nmodel: opus',
  ],
  ['mcpServers: {a: {command: a}}', 'mcpServers: [{ a: {command: a} }]'],
  ['mcpServers:\n  - own:\n    command: a\n    args:\n    - x', inline('command: a\nargs:\n- x')],
  [
    'mcpServers:\n  - a:\n      command: a\n    b:\n      command: b',
    'mcpServers:\n  - a:\n      command: a\n  - b:\n      command: b',
  ],
  ['mcpServers:\n  - name: own\n    command: a', inline('command: a')],
  [inline('url: https://example.com/sse'), inline('type: sse\nurl: https://example.com/sse')],
  [inline('type: HTTP\nurl: https://example.com'), inline('type: http\nurl: https://example.com')],
  ['mcpServers:\n  - db:', 'mcpServers:\n  - db'],
  [inline('command: [npx, own]'), inline('command: npx\nargs: [own]')],
  [inline('command: a\nenv:'), inline('command: a')],
  [inline('command: npx -y own'), inline('command: npx\nargs: [-y, own]')],
  [inline('command: a\nargs: -p 80'), inline('command: a\nargs: [-p, "80"]')],
  [inline('command: a\nenv:\n  PORT: 080'), inline('command: a\nenv:\n  PORT: "080"')],
  [inline('command: a\ntimeout: "5000"'), inline('command: a\ntimeout: 5000')],
])('the shape of %j is one finding, and is mended', (fields, fixed) => {
  expect(findingsFor(fields, CONFIGURED)).toMatchObject([{ code: 'malformed-mcp-servers' }]);
  expect(fixedFields(fields, CONFIGURED)).toBe(fixed);
});

test('a server that is dropped is the one cause of its missing tools', () => {
  const fields = `tools: mcp__own\n${inline('type: stdio')}`;
  expect(verdictsOn(fields)).toEqual(['error malformed-mcp-servers: own']);
});

test("a plugin's agent is told nothing of a field that it ignores", () => {
  const made = project({
    '.claude-plugin/plugin.json': '{ "name": "kit" }',
    'agents/a.md': agentText(`mcpServers:\n  - nope\n  - own:\n      url: \${URL}`),
  });
  expect(made.findings('agents/a.md').map(({ code }) => code)).not.toContainEqual(
    expect.stringMatching(/mcp|variable/),
  );
});

test('a variable that is passed on is left to the environment', () => {
  expect(fixedFields(inline('command: a\nenv:\n  A: ${A}\n  # kept\n  B: ${B}\n  C: c'))).toBe(
    inline('command: a\nenv:\n  # kept\n  C: c'),
  );
  expect(fixedFields(inline('command: a\nenv:\n  A: ${A}\n\n  B: ${B}'))).toBe(
    inline('command: a'),
  );
  expect(verdictsOn(inline('command: a\nargs: ["${DIR}"]'))).toEqual([
    'warning unexpanded-variable: "${DIR}"',
  ]);
});

describe('secrets', () => {
  const SECRET = 'q7Zr4k9Tw2Lm8Xv3Bn6H';
  const HTTP = 'type: http\nurl: https://example.com';
  const literal = [
    inline(`command: a\nenv:\n  API_KEY: ${SECRET}`),
    inline(`command: a\nenv:\n  GH: ghp_${SECRET}`),
    inline(`command: a\nargs: [--token, ${SECRET}]`),
    inline(`command: a\nargs: [--api-key=${SECRET}]`),
    inline(`command: a\nargs: ["postgres://me:${SECRET}@db/main"]`),
    inline(`${HTTP}?key=${SECRET}`),
    inline(`${HTTP}\nheaders:\n  Authorization: Bearer ${SECRET}`),
  ];

  test.each(literal)('are found in %j', (fields) => {
    expect(findingsFor(fields)).toMatchObject([{ code: 'literal-secret' }]);
  });

  test('are replaced by a variable', () => {
    expect(fixedFields(literal[0])).toBe(inline('command: a'));
    expect(fixedFields(literal.at(-1))).toBe(
      inline(`${HTTP}\nheaders:\n  Authorization: "Bearer \${OWN_TOKEN}"`),
    );
  });

  test.each([
    ...literal,
    `mcpServers: https://example.com/${SECRET}`,
    `mcpServers:\n  - https://example.com/${SECRET}`,
    `mcpServers:\n  - own --key ${SECRET}`,
    `mcpServers:\n  - own: ${SECRET}`,
    `mcpServers:\n  own:\n    env:\n      TOKEN: ${SECRET}`,
    inline(`command: npx own ${SECRET}`),
    inline(`command: a\nargs: ${SECRET}`),
    inline(`command: a\nenv: A=${SECRET}`),
    inline(`command: a\nenv: {${SECRET}}`),
    inline(`command: a\nargs:\n  - Authorization: ${SECRET}`),
    inline(`${HTTP}/${SECRET}/\${A}`),
    inline(`type: ${SECRET}`),
  ])('reach no message or title from %j', (fields) => {
    const findings = findingsFor(fields);
    const shown = findings.flatMap(({ message, fixes }) => [
      message,
      ...(fixes?.() ?? []).map(({ title }) => title),
    ]);
    expect(findings).not.toEqual([]);
    expect(shown.join('\n')).not.toContain(SECRET);
  });
});
