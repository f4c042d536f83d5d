import { expect, test } from 'vitest';
import { linksIn } from '../../server/src/editing/navigation/links';
import {
  agentFilesOf,
  answersQuery,
  definitionAt,
  referencesAt,
} from '../../server/src/editing/navigation/symbols';
import { AGENT, agentText, project } from '../support/project';

const SETTINGS = '.claude/settings.json';
const SKILL = '.claude/skills/style/SKILL.md';
const NAMED = { [AGENT]: agentText('', '«reviewer»') };
const MCP = { '.mcp.json': '{ "mcpServers": { «"my.db"»: { "command": "db" } } }' };
const SCRIPT = { '.claude/hooks/guard.sh': '«»#!/bin/sh\n' };
const handler = '{ "type": "command", "command": "$CLAUDE_PROJECT_DIR/.claude/hooks/gu‸ard.sh" }';
const lead = (fields) => ({ '.claude/agents/lead.md': agentText(fields, 'lead') });

test.each([
  ['a skill', { ...lead('skills: [sty‸le]'), [SKILL]: '«»Write plainly.' }],
  ['a server', { ...lead('mcpServers:\n  - my.‸db'), ...MCP }],
  ["a server's tool", { ...lead('disallowedTools: mcp__my_db__dr‸op'), ...MCP }],
  ['an inline server', lead('tools: mcp__d‸b\nmcpServers:\n  - «db»: { command: db }')],
  ['a script', { ...lead(`hooks: { Stop: [{ hooks: [${handler}] }] }`), ...SCRIPT }],
  [
    'a script of settings',
    { [SETTINGS]: `{ "hooks": { "Stop": [{ "hooks": [${handler}] }] } }`, ...SCRIPT },
  ],
  [
    'memory',
    {
      ...lead('memory: us‸er'),
      '~/.claude/agent-memory/lead/A.md': '',
      '~/.claude/agent-memory/lead/MEMORY.md': '«»',
    },
  ],
  ['a delegate', { ...lead('tools: Agent(Plan, reviewer‸)'), ...NAMED }],
  ['the main agent', { [SETTINGS]: '{ "agent": "‸reviewer" }', ...NAMED }],
  ["a skill's agent", { [SKILL]: '---\r\nagent: rev‸iewer\r\n---\r\n', ...NAMED }],
  ['a shadowed agent', { '~/.claude/agents/mine.md': agentText('', 'rev‸iewer'), ...NAMED }],
  ['its own name', agentText('', '«rev‸iewer»')],
])('the definition of %s', (_, files) => {
  const { document, cursor, marks } = project(files);
  expect([definitionAt(document(), cursor.offset).target]).toEqual(marks);
});

test('what does not exist, or has no file, is no link', () => {
  const { document } = project(
    agentText(
      `tools: Agent(Plan, nobody), mcp__db\nskills: none\nmemory: project\nmcpServers: [db]\nhooks: { Stop: [{ hooks: [${handler}] }] }`,
    ),
  );
  expect(linksIn(document())).toEqual([]);
});

test('references start from any mention, and take in the name on request', () => {
  const { document, cursor, marks } = project({
    ...NAMED,
    ...lead('tools: Agent(«reviewer»)'),
    [SETTINGS]: '{ "permissions": { "deny": ["Agent(«revi‸ewer»)"] } }',
  });
  expect(referencesAt(document(), cursor.offset, true)).toMatchObject(marks);
  expect(referencesAt(document(), cursor.offset, false)).toMatchObject(marks.slice(1));
});

test('the symbols are the agents of all packages, each once, without notes', () => {
  const { workspace } = project({
    ...NAMED,
    '.claude/agents/README.md': 'Notes.',
    'api/.claude/agents/db.md': agentText('', 'db-reader'),
  });
  const names = agentFilesOf(workspace).map(({ name }) => name);
  expect(names).toEqual(['reviewer', 'db-reader']);
  expect(names.filter((name) => answersQuery(name, 'DBr'))).toEqual(['db-reader']);
});
