import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { hookRules } from '../../server/src/rules/hooks';
import { AGENT, agentText, project } from '../support/project';

const CODES = hookRules.map(({ code }) => code);
const SCRIPT = '#!/bin/sh\nexit 2\n';

const own = (place, name = AGENT) =>
  place.findings(name).filter(({ code }) => CODES.includes(code));
const said = (place, name?) =>
  own(place, name).map(({ severity, code, text }) => `${severity} ${code} ${text}`);
const hook = (handler, matcher = 'Bash', event = 'PreToolUse') =>
  `hooks:\n  ${event}:\n    - matcher: ${matcher}\n      hooks:\n        - type: command\n          ${handler.replaceAll('\n', '\n          ')}`;
const GUARD = hook('command: check');

const firstFix = (place) => own(place).flatMap(({ fixes }) => fixes?.() ?? [])[0];

/** Takes the first fix until none is left. */
function mend(place) {
  for (let round = 0; round < 60 && firstFix(place); round++) place.apply(firstFix(place).changes);
  return place.text();
}

describe.each([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
])('fixes with %s', (_, saved) => {
  const event = (yaml) => `hooks:\n  PreToolUse:${yaml}`;
  const unmatched = event('\n    - hooks:\n        - type: command\n          command: check');

  const twoChecks = `${unmatched} a.txt\n        - type: command\n          command: check b.txt`;

  test.each([
    ['a flat hook', event('\n    - matcher: Bash\n      command: check'), GUARD],
    [
      'a flat hook with comments and a block',
      event(
        '\n    - matcher: Bash # all\n      type: command\n      # why\n      command: |\n        check',
      ),
      hook('# why\ncommand: |\n  check').replace('Bash', 'Bash # all'),
    ],
    ['a handler under the event', event('\n    - type: command\n      command: check'), unmatched],
    ['a command as the event', event(' check'), unmatched],
    ['commands as the field', 'hooks:\n- check a.txt\n- check b.txt', twoChecks],
    ['commands as the field, in brackets', 'hooks: [check a.txt, check b.txt]', twoChecks],
    ['a list of commands', event('\n    - check'), unmatched],
    ['a flat map as the event', event('\n    matcher: Bash\n    command: check'), GUARD],
    ['a command as `hooks`', event('\n    - matcher: Bash\n      hooks: check'), GUARD],
    [
      'a map as `hooks`',
      event('\n    - matcher: Bash\n      hooks:\n        command: check'),
      GUARD,
    ],
    [
      'flow style',
      event(' [{ matcher: Bash, command: check }]'),
      event(' [{ matcher: Bash, hooks: [{ type: command, command: check }] }]'),
    ],
    ['a wrong type', GUARD.replace('type: command', 'type: shell'), GUARD],
    ['a quoted number', hook('command: a\ntimeout: "5"'), hook('command: a\ntimeout: 5')],
    ['a list as matcher', hook('command: a', '[Edit, Write]'), hook('command: a', 'Edit|Write')],
    ['a misspelt event', GUARD.replace('PreToolUse', 'before_tool'), GUARD],
    ['a misspelt field', GUARD.replace('hooks', 'Hooks'), GUARD],
    ['an event at the top', GUARD.replace('hooks:\n', '').replace(/^ {2}/gm, ''), GUARD],
    ['an event that is not indented', GUARD.replace(/^ {2}/gm, ''), GUARD],
    ['an empty list', 'hooks: []', ''],
    ['`once`', hook('command: check\nonce: true'), GUARD],
    [
      '`once` in flow style',
      event(' [{ hooks: [{ type: command, command: a, once: true }] }]'),
      event(' [{ hooks: [{ type: command, command: a }] }]'),
    ],
    [
      'an end that never comes',
      hook('command: check\nif: Bash', 'clear', 'SessionEnd'),
      unmatched.replace('PreToolUse', 'Stop'),
    ],
    ['a misspelt key', GUARD.replace('matcher', 'matchers'), GUARD],
    ['names apart', hook('command: a', 'Edit Write'), hook('command: a', 'Edit|Write')],
    ['a bare server', hook('command: a', 'mcp__db'), hook('command: a', 'mcp__db__.*')],
    ['a rule as matcher', hook('command: a', 'Bash(git *)'), hook('command: a\nif: Bash(git *)')],
    ['exit 1', hook('command: echo Denied && exit 1'), hook('command: echo Denied && exit 2')],
    [
      'a misspelt, relative script',
      hook('command: ./gaurd.sh -v # keep'),
      hook(`command: '"$CLAUDE_PROJECT_DIR"/guard.sh -v' # keep\nonFailure: block`),
    ],
  ])('%s', (_, wrong, right) => {
    const place = project({ [AGENT]: saved(agentText(wrong)), 'guard.sh': SCRIPT });
    expect(mend(place)).toBe(saved(agentText(right)));
    expect(place.agent().fault).toBeUndefined();
    expect(said(place)).toEqual([]);
  });
});

test.each([
  ['hooks:', []],
  ['hooks: ""', []],
  ['hooks:\n  PreToolUse:', []],
  [hook('command: a', 'Write|Edit|MultiEdit'), []],
  [hook('command: a', 'Task(Create|Update)'), []],
  [hook('command: a', 'Bash(Output)?'), []],
  [hook('command: a', 'mcp__.*__write.*'), []],
  [hook('command: "[ -x ./gone.sh ] && ./gone.sh"'), []],
  [hook('command: ./gone.sh || true'), []],
  [hook('command: log-call || { echo Logging failed; exit 1; }'), []],
  [`initialPrompt: Go.\n${hook('command: a', 'startup', 'SessionStart')}`, []],
  ['hooks: ./a.sh', ['error malformed-hook ./a.sh']],
  ['hooks:\n  Stop:\n    - command: a', ['warning malformed-hook command']],
  ['hooks:\n  pre: echo', ['warning unknown-hook-event pre']],
  [
    'hooks:\n  matcher: Bash\n  hooks: [{ type: command, command: a }]',
    ['error misplaced-hook hooks'],
  ],
  ['PostToolUse: [{ hooks: [] }]', ['warning misplaced-hook PostToolUse']],
  [hook('command: a', 'x', 'BrandNew'), ['information unknown-hook-event BrandNew']],
  [hook('command: a', 'Teleport'), ['information matcher-misses-tool Teleport']],
  [hook('command: a', 'Edit|Bash(git *)'), ['error matcher-misses-tool Bash(git *)']],
  [hook('command: a', '^bash$', 'PostToolUse'), ['warning matcher-misses-tool ^bash$']],
  [hook('command: a', '"*.ts"'), ['error matcher-misses-tool *.ts']],
  [hook('command: a', 'Bash', 'Stop'), ['warning hook-never-fires Bash']],
  [hook('command: a\nif: Bash', 'reviewer', 'Stop'), ['warning hook-never-fires if']],
  [hook('command: a\nasync: true\nonFailure: block'), ['warning ignored-hook-key onFailure']],
  [hook('command: ./gone.sh'), ['error missing-hook-script ./gone.sh']],
  [hook("command: bash -c './gone.sh'"), ['error missing-hook-script ./gone.sh']],
  [hook('command: ~/gone.sh'), ['warning missing-hook-script gone.sh']],
  [hook('command: node dist/a.js'), ['warning missing-hook-script dist/a.js']],
])('%j gives %j', (fields, expected) => {
  expect(said(project(agentText(fields)))).toEqual(expected);
});

describe('scripts', () => {
  const guarded = agentText(hook('command: \'"$CLAUDE_PROJECT_DIR"/a.sh\'\nonFailure: block'));

  test('making one executable clears the finding', () => {
    const place = project({ [AGENT]: guarded, 'a.sh': SCRIPT }, { notExecutable: ['a.sh'] });
    expect(said(place)).toEqual(['error hook-script-not-executable a.sh']);
    mend(place);
    expect(said(place)).toEqual([]);
  });

  test('the fix for CRLF rewrites the script', () => {
    const place = project({ [AGENT]: guarded, 'a.sh': SCRIPT.replaceAll('\n', '\r\n') });
    mend(place);
    expect(place.text('a.sh')).toBe(SCRIPT);
  });

  test('CRLF is reported for a script that a shell is given, but not for one that Node is', () => {
    const crlf = 'true\r\n';
    const running = (command) =>
      project({
        [AGENT]: agentText(hook(`command: ${command}\nonFailure: block`)),
        'a.sh': crlf,
        'a.js': crlf,
      });
    expect(said(running('bash "$CLAUDE_PROJECT_DIR"/a.sh'))).toEqual([
      'error crlf-hook-script a.sh',
    ]);
    expect(said(running('node "$CLAUDE_PROJECT_DIR"/a.js'))).toEqual([]);
  });

  test('a folder is no script', () => {
    const place = project({ [AGENT]: guarded, 'a.sh/inner.sh': SCRIPT });
    expect(said(place)).toEqual(['error missing-hook-script a.sh']);
    expect(own(place)[0].message).toContain('is a folder');
  });

  test('Windows minds neither mode nor line endings', () => {
    const files = { [AGENT]: guarded, 'a.sh': '#!/bin/sh\r\n' };
    expect(said(project(files, { platform: 'win32', notExecutable: ['a.sh'] }))).toEqual([]);
  });

  test('an unquoted variable is a warning where the folder has a space', () => {
    const name = `my app/${AGENT}`;
    const text = agentText(hook('command: $CLAUDE_PROJECT_DIR/a.sh'));
    const place = project({ [name]: text, 'my app/a.sh': SCRIPT }, { cwd: 'my app' });
    expect(said(place, name)).toEqual(['warning unquoted-hook-path a.sh']);
  });

  test('in settings, only those about subagents are judged', () => {
    const groups = (command) => [{ hooks: [{ type: 'command', command }] }];
    const hooks = { SubagentStop: groups('./a.sh'), Stop: groups('./b.sh') };
    const place = project({ '.claude/settings.json': JSON.stringify({ hooks }) });
    expect(said(place, '.claude/settings.json')).toEqual(['warning missing-hook-script ./a.sh']);
  });
});

test("nothing is said of a plugin agent's hooks", () => {
  const place = project({
    '.claude-plugin/plugin.json': '{"name":"kit"}',
    'agents/a.md': agentText(hook('command: ./gone.sh', 'bash')),
  });
  expect(said(place, 'agents/a.md')).toEqual([]);
});

test('trust is mentioned only where Claude Code has run', () => {
  const place = project({ [AGENT]: agentText(GUARD), '~/.claude.json': '{}' });
  expect(said(place)).toEqual(['information hooks-switched-off hooks']);
});

test('whatever the shape, a load fault has an error, and fixes settle and keep the command', () => {
  const { constantFrom: oneOf, record, array, oneof } = fc;
  const optional = { requiredKeys: [] };
  const command = oneOf('kept', 'kept\nover: lines\n', './guard.sh kept');
  const handlerKeys = { type: oneOf('command', 'shell', null), command, timeout: oneOf(5, '5', 0) };
  const listOrOne = (item) => oneof(item, array(item, { maxLength: 2 }));
  const handler = oneof(command, record(handlerKeys, optional));
  const matcher = oneOf('Bash', 'bash', 'Bash(git *)', ['Edit', 'Write'], null);
  const group = oneof(
    handler,
    record({ matcher, ...handlerKeys }, optional),
    record({ matcher, hooks: listOrOne(handler) }, optional),
  );
  const event = oneOf('PreToolUse', 'PostToolUse', 'preToolUse', 'pre');
  const events = fc.dictionary(event, listOrOne(group), { minKeys: 1, maxKeys: 2 });
  const fields = oneof(
    events,
    fc.dictionary(oneOf('hooks', 'hooks', 'Hooks'), oneof(events, group), {
      minKeys: 1,
      maxKeys: 1,
    }),
  );
  const layout = record({
    indentSeq: fc.boolean(),
    indent: oneOf(2, 4),
    collectionStyle: oneOf('any', 'any', 'flow'),
  });

  fc.assert(
    fc.property(fields, layout, (value, options) => {
      const yaml = Object.entries(JSON.parse(JSON.stringify(value))).map(([key, inner]) =>
        options.collectionStyle === 'flow'
          ? `${key}: ${JSON.stringify(inner)}`
          : stringify({ [key]: inner }, options).trimEnd(),
      );
      const before = agentText(yaml.join('\n'));
      const place = project({ [AGENT]: before, 'guard.sh': SCRIPT });
      if (place.agent().fault) expect(said(place).join()).toContain('error');
      const after = mend(place);
      expect(place.agent().frontmatter.state, after).toBe('valid');
      expect(after.split('kept').length, after).toBe(before.split('kept').length);
      expect(firstFix(place), after).toBeUndefined();
    }),
    { seed: 1, numRuns: 300 },
  );
});
