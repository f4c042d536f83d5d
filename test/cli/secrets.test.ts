import { expect, test } from 'vitest';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';

const SECRET = 'sk-PLANTED0123456789abcdefghij';
const SERVER = `{ command: db, args: [--key, ${SECRET}], env: { API_TOKEN: ${SECRET} } }`;
const HTTP_HOOK = {
  type: 'http',
  url: `https://example.com/${SECRET}`,
  headers: { Authorization: SECRET },
};
const SETTINGS = {
  agent: 'reveiwer',
  env: { TOKEN: SECRET },
  hooks: { PreToolUse: [{ hooks: [HTTP_HOOK] }] },
};
const SERVERS = JSON.stringify({ mcpServers: { wiki: { ...HTTP_HOOK, env: { TOKEN: SECRET } } } });

const COMMANDS = [
  ...['text', 'json', 'sarif', 'github'].map((format) => ['check', '--hints', '--format', format]),
  ['check', '--diff', '--unsafe-fixes'],
  ['list', '--json'],
  ['list', '--matrix'],
  ['show', AGENT],
  ['show', AGENT, '--json'],
];

test.for([
  ['an inline server', agentText(`color: Red\nmcpServers: [wiki, { db: ${SERVER} }]`)],
  ['a map of servers', agentText(`mcpServers:\n  db: ${SERVER}`)],
  ['a misspelt key', agentText(`mcp-servers: [{ db: ${SERVER} }]`)],
  [
    'lost indentation',
    agentText(
      `mcpServers:\n- db:\ncommand: db\nenv:\nAPI_TOKEN: ${SECRET}\nurl: https://x/${SECRET}`,
    ),
  ],
  [
    'broken YAML',
    agentText(
      `mcpServers:\n  - db:\n      env:\n        TOKEN: "${SECRET}\n       args: [${SECRET}`,
    ),
  ],
  [
    'wrong types',
    agentText(
      `mcpServers:\n  - db: { type: htpp, url: [${SECRET}], env: ${SECRET}, args: ${SECRET} }`,
    ),
  ],
  ['a flat hook', agentText(`hooks: { PreToolUse: [${JSON.stringify(HTTP_HOOK)}] }`)],
  [
    'a command',
    agentText(
      `hooks:\n  Stop:\n    - hooks:\n        - { type: command, command: API_TOKEN=${SECRET} ./gone.sh }`,
    ),
  ],
  ['a late fence', `\n${agentText(`mcpServers: [{ db: ${SERVER} }]`)}`],
  ['broken settings', agentText(''), JSON.stringify(SETTINGS).replace('"TOKEN":', '"TOKEN" ')],
])('no output has a secret: %s', ([, agent, settings = JSON.stringify(SETTINGS)]) => {
  const place = folder({
    [AGENT]: agent,
    '.claude/settings.json': settings,
    '.mcp.json': SERVERS,
    '~/.claude.json': SERVERS,
  });
  for (const args of COMMANDS) {
    const { stdout, stderr, status } = place.run(args);
    expect([0, 1], stderr).toContain(status);
    expect(stdout + stderr, args.join(' ')).not.toContain('PLANTED');
  }
});
