import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLI, folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';

const BAD = '.claude/agents/bad.md';
const bad = (fields) => agentText(fields, 'bad');
const onPosix = test.skipIf(process.platform === 'win32');

/** Runs each reading command under a cap on memory and time. Gives what `check` says of the bad file. */
function survive(files, prepare = () => {}) {
  const place = folder({ [AGENT]: agentText('tools: Read, Grpe'), ...files });
  prepare(place);
  const capped = {
    env: { ...place.env, NODE_OPTIONS: '--max-old-space-size=256' },
    timeout: 30_000,
  };
  for (const args of [
    ['check', '--hints'],
    ['check', '--diff', '--unsafe-fixes'],
    ['list', '--json'],
    ['show', 'reviewer'],
  ]) {
    const { status, stderr } = place.run(args, capped);
    expect([0, 1], `${args.join(' ')}: ${stderr}`).toContain(status);
  }
  const { diagnostics } = JSON.parse(place.run(['check', '--format', 'json'], capped).stdout);
  const of = (name) => diagnostics.filter(({ file }) => file === place.pathOf(name));
  expect(of(AGENT).map(({ code }) => code)).toContain('unknown-tool');
  return of(BAD)
    .map(({ message }) => message)
    .join('\n');
}

const aliasBomb = Array.from(
  { length: 30 },
  (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
);

describe('past a limit, a file is refused by name', () => {
  test.for([
    ['an alias bomb', bad(['a0: &a0 x', ...aliasBomb].join('\n')), 'aliases'],
    ['deep lists', bad(`x: ${'['.repeat(50_000)}${']'.repeat(50_000)}`), 'nested'],
    ['deep blocks', bad(`x:\n${'- '.repeat(30_000)}y`), 'nested'],
    ['a long frontmatter', bad(`x: ${'y'.repeat(500_000)}`), 'characters'],
    ['a huge line', 'x'.repeat(30_000_000), 'MB'],
  ])('%s', ([, text, limit]) => expect(survive({ [BAD]: text })).toContain(limit));

  onPosix('a named pipe', () => {
    expect(survive({}, (place) => execFileSync('mkfifo', [place.pathOf(BAD)]))).toContain(
      'not a regular file',
    );
  });

  onPosix('an unreadable file', () => {
    const lock = (place) => {
      place.dropPrivileges();
      fs.chmodSync(place.pathOf(BAD), 0);
    };
    expect(survive({ [BAD]: bad('') }, lock)).toContain('cannot be opened');
  });
});

describe('below the limits, all is checked', () => {
  const many = (count, each) => Array.from({ length: count }, (_, index) => each(index));
  const guard = (matcher, command = 'exit 2') =>
    `hooks: { PreToolUse: [{ matcher: "${matcher}", hooks: [{ type: command, command: "${command}" }] }] }`;

  test.for([
    ['a binary file', { [BAD]: Buffer.from(many(200_000, (index) => (index * 7919) % 256)) }],
    ['a long prompt on one line', { [BAD]: bad('tools: Read') + '`Bash` '.repeat(140_000) }],
    ['blank space', { [BAD]: `---${' '.repeat(500_000)}` }],
    ['blank lines', { [BAD]: '\n'.repeat(500_000) + bad('') }],
    ['spaces in a value', { [BAD]: bad(`x: a: ${' '.repeat(120_000)}b`) }],
    ['many tools', { [BAD]: bad(`tools: ${many(12_000, (index) => `T${index}`).join(', ')}`) }],
    [
      'many MCP tools',
      { [BAD]: bad(`tools: ${many(6000, (index) => `mcp__s${index}__t`).join(', ')}`) },
    ],
    ['many keys', { [BAD]: bad(many(7000, (index) => `denyTool${index}: x`).join('\n')) }],
    ['one key many times', { [BAD]: bad(many(10_000, () => 'color: red').join('\n')) }],
    ['many typos', { [BAD]: bad(`tools: ${many(6000, () => 'Grpe').join(', ')}`) }],
    ['many skills', { [BAD]: bad(`skills: ${many(12_000, (index) => `s${index}`).join(', ')}`) }],
    ['a matcher that backtracks', { [BAD]: bad(guard('(.*.*.*)*(.*.*)*!')) }],
    ['a long command', { [BAD]: bad(guard('Bash', 'a '.repeat(50_000))) }],
    [
      'keys of prototypes',
      {
        [BAD]: bad(
          '__proto__: { tools: Read }\nconstructor: x\nhooks: { __proto__: [], toString: 1 }\nmcpServers: [{ __proto__: {} }]\nmodel: constructor\ntools: __proto__',
        ),
      },
    ],
    [
      'such keys in JSON',
      {
        '.claude/settings.json': '{ "__proto__": { "agent": "x" }, "env": { "__proto__": 1 } }',
        '.subagent-lens.json': '{ "rules": { "__proto__": "off" } }',
      },
    ],
    [
      'deep JSON',
      {
        '.claude/settings.json': '['.repeat(200_000),
        '.mcp.json': `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`,
      },
    ],
    [
      'imports in a circle',
      { 'CLAUDE.md': '@a.md', 'a.md': '@b.md @CLAUDE.md', 'b.md': '@a.md @b.md' },
    ],
  ])('%s', ([, files]) => void survive(files));

  onPosix('links in a circle, and to a device', () => {
    survive({}, (place) => {
      fs.symlinkSync('..', place.pathOf('.claude/agents/up'));
      fs.symlinkSync('self.md', place.pathOf('.claude/agents/self.md'));
      fs.symlinkSync('/dev/zero', place.pathOf(BAD));
    });
  });
});

describe('--fix leaves each file whole', () => {
  const names = Array.from({ length: 200 }, (_, index) => `a${index}`);
  const text = (name, color) =>
    agentText(`color: ${color}`, name) + 'A line of the prompt.\n'.repeat(500);
  const layOut = () =>
    folder(
      Object.fromEntries(names.map((name) => [`.claude/agents/${name}.md`, text(name, 'Red')])),
    );
  const statesOf = (place) =>
    new Set(
      names.map((name) =>
        ['Red', 'red'].find(
          (color) => place.read(`.claude/agents/${name}.md`) === text(name, color),
        ),
      ),
    );

  onPosix('when it is killed', async () => {
    const place = layOut();
    const child = spawn(process.execPath, [CLI, 'check', '--fix'], {
      cwd: place.root,
      env: place.env,
    });
    const watcher = fs.watch(place.pathOf('.claude/agents'), () => child.kill('SIGKILL'));
    await once(child, 'exit');
    watcher.close();
    expect(statesOf(place)).not.toContain(undefined);
  });

  onPosix('when there is no room', () => {
    const place = layOut();
    const script = 'ulimit -f 4; exec "$@"';
    const run = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI, 'check', '--fix'], {
      cwd: place.root,
      env: place.env,
    });
    expect([run.status, statesOf(place)]).toEqual([2, new Set(['Red'])]);
    expect(fs.readdirSync(place.pathOf('.claude/agents'))).toHaveLength(names.length);
  });
});
