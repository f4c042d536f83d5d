import { describe, expect, test } from 'vitest';
import { hooksFor } from '../../server/src/claude/hooks/applying';
import { describeHandler, frontmatterHooks } from '../../server/src/claude/hooks/hooks';
import { matchingTools } from '../../server/src/claude/hooks/matcher';
import { AGENT, agentText, project } from '../support/project';

const guards = (handler, matcher = 'Bash', event = 'PreToolUse') => ({
  [event]: [{ matcher, hooks: [{ type: 'command', ...handler }] }],
});
const agentWith = (hooks) => agentText(`hooks: ${JSON.stringify(hooks)}`);
const TRUSTED = { '~/.claude.json': '{"projects":{"/project":{"hasTrustDialogAccepted":true}}}' };

describe('matchers', () => {
  test.each([
    ['', 'Agent Bash Edit NotebookEdit'],
    ['*', 'Agent Bash Edit NotebookEdit'],
    ['Edit|Bash', 'Bash Edit'],
    ['Edit, Bash', 'Bash Edit'],
    ['Edit$', 'Edit NotebookEdit'],
    ['Task', 'Agent'],
    ['bash', ''],
    ['Bash(', ''],
  ])('%j selects %j', (matcher, expected) => {
    const { host, agent } = project(agentWith(guards({ command: 'true' }, matcher)));
    const [group] = frontmatterHooks(agent().source);
    const tools = ['Agent', 'Bash', 'Edit', 'NotebookEdit'];
    expect(matchingTools(host, group.matcher, tools).join(' ')).toBe(expected);
  });

  test('each name has its own place', () => {
    const { agent, marks } = project(agentWith(guards({}, '«Edit» | «Bash»')));
    const [{ matcher }] = frontmatterHooks(agent().source);
    expect(marks).toMatchObject(matcher.names.map(({ start, end }) => ({ start, end })));
  });
});

describe('scripts', () => {
  const scriptIn = (handler) => {
    const { agent, marks } = project(agentWith(guards(handler)));
    return { script: hooksFor(agent())[0].script, mark: marks[0] };
  };

  test.each([
    [{ command: '«./a.sh» --strict' }, '/project/a.sh'],
    [{ command: '"$CLAUDE_PROJECT_DIR"/«h/a.sh»' }, '/project/h/a.sh'],
    [{ command: '"${CLAUDE_PROJECT_DIR}/«my hooks/a.sh»" 2>&1' }, '/project/my hooks/a.sh'],
    [{ command: '~/«a.sh»' }, '/home/me/a.sh'],
    [{ command: 'A=1 python3 -u $HOME/«a.py»' }, '/home/me/a.py'],
    [{ command: 'bash -eu «a.sh»' }, '/project/a.sh'],
    [{ command: "bash -c '«./a.sh» --strict'" }, '/project/a.sh'],
    [{ command: `/bin/sh -c 'node "$CLAUDE_PROJECT_DIR"/«a.js»'` }, '/project/a.js'],
    [{ command: 'uv run «a.py»' }, '/project/a.py'],
    [{ command: '«/opt/a»\necho done' }, '/opt/a'],
    [{ command: 'node', args: ['${CLAUDE_PROJECT_DIR}/«a b.js»'] }, '/project/a b.js'],
  ])('%j runs %s', (handler, path) => {
    const { script, mark } = scriptIn(handler);
    expect(script).toMatchObject({ path, start: mark.start, end: mark.end });
  });

  test.each([
    'jq .',
    'cd hooks && ./a.sh',
    '[ -x ./a.sh ] && ./a.sh',
    '$TOOLS/a.sh',
    '${CLAUDE_PROJECT_DIR:-.}/a.sh',
    '$(git rev-parse --show-toplevel)/a.sh',
    '"$(pwd)/a.sh"',
    '`pwd`/a.sh',
    './*.sh',
    'sh -c ./a.sh',
    'python -m a.b',
    'node hooks/a',
    '${',
    'node -e "process.exit"',
    'deno run npm:guard@1.x',
    'node hooks\\a.js',
    'C:/hooks/a.exe',
  ])('%s has no script that is certain', (command) => {
    expect(scriptIn({ command }).script).toBeUndefined();
  });
});

describe('the hooks that apply to an agent', () => {
  const own = { [AGENT]: agentWith(guards({ command: './a.sh' })), 'a.sh': '#!/bin/sh\n' };

  test.each([
    [undefined, { ...own, ...TRUSTED }],
    ['untrusted', own],
    ['switched-off', { ...own, '.claude/settings.json': '{"disableAllHooks":true}' }],
    ['script', { ...own, 'a.sh': '#!/bin/sh\r\n' }],
    ['malformed', { [AGENT]: agentWith(guards({ command: 5 }, '', 'Stop')) }],
    ['main-only', { [AGENT]: agentWith(guards({ command: 'true' }, '', 'SessionStart')) }],
  ])('obstacle: %s', (kind, files) => {
    expect(hooksFor(project(files).agent()).map(({ obstacle }) => obstacle?.kind)).toEqual([kind]);
  });

  test("take in those of settings, but not another agent's, and show no URL", () => {
    const hooks = {
      ...guards({ type: 'http', url: 'https://example.com/secret' }),
      ...guards({ command: 'mine' }, 'reviewer', 'SubagentStart'),
      ...guards({ command: 'other' }, 'writer', 'SubagentStop'),
      ...guards({ command: 'main' }, '', 'Stop'),
    };
    const files = { [AGENT]: agentText(''), '.claude/settings.json': JSON.stringify({ hooks }) };
    const applied = hooksFor(project(files).agent());
    expect(applied.map(({ handler }) => describeHandler(handler))).toEqual([
      'an HTTP request',
      'mine',
    ]);
  });
});
