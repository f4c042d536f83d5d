import { expect, test } from 'vitest';
import { agentsOf, statusOf } from '../../server/src/claude/agents/collection';
import { gets } from '../../server/src/claude/tools/resolve';
import { AGENT, agentText, project } from '../support/project';

const GUARD =
  'hooks: { PreToolUse: [{ hooks: [{ type: command, command: \'"$CLAUDE_PROJECT_DIR"/guard.sh\' }] }] }';

test.for([
  ['linux', '/etc/claude-code/.claude/agents/m.md'],
  ['darwin', '/Library/Application Support/ClaudeCode/.claude/agents/m.md'],
  ['win32', 'C:\\Program Files\\ClaudeCode\\.claude\\agents\\m.md'],
])('on %s a managed agent beats the project and the home folder', ([platform, managed]) => {
  const text = agentText('');
  const { session } = project(
    { [managed]: text, [AGENT]: text, '~/.claude/agents/mine.md': text },
    { platform },
  );
  const agents = agentsOf(session).filter(({ file }) => file);
  expect(agents.map((agent) => `${agent.scope} ${statusOf(agent)}`)).toEqual([
    'managed active',
    'project shadowed',
    'personal shadowed',
  ]);
});

test('on Windows, another spelling of a path is the same file', () => {
  const place = project({ [AGENT]: agentText('') }, { platform: 'win32' });
  const spelling = 'c:\\PROJECT\\.claude\\agents\\reviewer.md';
  expect(place.findings()).toEqual([]);
  place.host.setText(spelling, agentText('tools: Read, Grpe'));
  for (const path of [AGENT, spelling]) {
    expect(place.findings(path).map(({ code }) => code)).toEqual(['unknown-tool']);
    expect(statusOf(place.agent(path))).toBe('active');
  }
});

test("on Windows, a plugin's subfolders still become colons", () => {
  const files = {
    'kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
    'kit/agents/a/b.md': agentText(''),
  };
  expect(project(files, { platform: 'win32' }).agent('kit/agents/a/b.md').name).toBe(
    'kit:a:reviewer',
  );
});

test.for([
  ['linux', false],
  ['darwin', false],
  ['win32', true],
])(
  'on %s: Grep beside Bash, PowerShell, and scripts without an execute bit work: %s',
  ([platform, works]) => {
    const files = {
      [AGENT]: agentText(`tools: Bash, Grep, PowerShell\n${GUARD}`),
      'guard.sh': '#!/bin/sh\n',
    };
    const place = project(files, { platform, notExecutable: ['guard.sh'] });
    expect(['Grep', 'PowerShell'].map((tool) => gets(place.agent(), 'background', tool))).toEqual([
      works,
      works,
    ]);
    expect(place.findings().some(({ severity }) => severity === 'error')).toBe(!works);
  },
);
