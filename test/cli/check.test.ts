import fs from 'node:fs';
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';

const TYPO = agentText('tools: Read, Grpe');
const UNRESTRICTED = agentText('disallowed-tools: Write');
const SAFELY_FIXABLE = agentText('color: Red');
const onPosix = test.skipIf(process.platform === 'win32');

function found(place, ...args) {
  const { diagnostics } = JSON.parse(place.run(['check', '--format', 'json', ...args]).stdout);
  return diagnostics
    .filter(({ severity }) => severity === 'error' || severity === 'warning')
    .map(({ file, code }) => `${file.slice(place.root.length + 1).replaceAll('\\', '/')} ${code}`);
}

describe('the exit code', () => {
  test.for([
    [agentText(''), [], 0],
    [TYPO, [], 0],
    [TYPO, ['--max-warnings', '1'], 0],
    [TYPO, ['--max-warnings', '0'], 1],
    [TYPO, ['--max-warnings', '0', '--quiet'], 1],
    [UNRESTRICTED, [], 1],
    [TYPO, ['missing.md'], 2],
    [TYPO, ['notes.txt'], 2],
    [TYPO, ['--cwd', 'missing'], 2],
    [TYPO, ['--format', 'xml'], 2],
    [TYPO, ['--max-warnings', 'few'], 2],
    [TYPO, ['--unsafe-fixes'], 2],
    [TYPO, ['-'], 2],
  ])('%#: %j', ([text, args, status]) => {
    const run = folder({ [AGENT]: text, 'notes.txt': '' }).run(['check', ...args]);
    expect(run.status).toBe(status);
    if (status === 2) expect([run.stdout, run.stderr.length > 0]).toEqual(['', true]);
  });
});

describe('which files', () => {
  const files = {
    [AGENT]: TYPO,
    'packages/web/.claude/agents/web.md': agentText('tools: Read, Grpe', 'web'),
    'kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
    'kit/agents/helper.md': TYPO,
    'library/a/one.md': agentText('tools: Read, Grpe', 'one'),
    'node_modules/x/.claude/agents/a.md': TYPO,
    'nested/.git/HEAD': '',
    'nested/.claude/agents/a.md': TYPO,
    '.claude/worktrees/w/.claude/agents/a.md': TYPO,
    '.github/agents/copilot.md': TYPO,
    '~/.claude/agents/mine.md': agentText('tools: Read, Grpe', 'mine'),
  };
  const PROJECT = [AGENT, 'kit/agents/helper.md', 'packages/web/.claude/agents/web.md'];

  test.for([
    [[], PROJECT],
    [['.'], PROJECT],
    [['.claude'], [AGENT]],
    [['packages'], [PROJECT[2]]],
    [['kit/agents'], [PROJECT[1]]],
    [['--cwd', 'packages/web'], [PROJECT[2]]],
    [['library'], ['library/a/one.md']],
    [
      ['library/a/one.md', AGENT, AGENT],
      [AGENT, 'library/a/one.md'],
    ],
  ])('%j', ([args, expected]) => {
    expect(found(folder(files), ...args).sort()).toEqual(
      expected.map((file) => `${file} unknown-tool`),
    );
  });

  test('include and ignore', () => {
    const config = JSON.stringify({ include: ['library/**/*.md'], ignore: ['kit', '**/web.md'] });
    const place = folder({ ...files, '.subagent-lens.json': config });
    expect(found(place)).toEqual([`${AGENT} unknown-tool`, 'library/a/one.md unknown-tool']);
  });

  test('--project-only leaves out the home folder', () => {
    const place = folder({
      [AGENT]: agentText('skills: [mine]'),
      '~/.claude/skills/mine/SKILL.md': 'Mine.',
    });
    expect([found(place).length, found(place, '--project-only').length]).toEqual([0, 1]);
  });
});

describe('formats', () => {
  test('text has the place, a code frame and a summary', () => {
    const { stdout } = folder({ [AGENT]: `\uFEFF${TYPO.replaceAll('\n', '\r\n')}` }).run(['check']);
    expect(stdout).toContain(`${AGENT}:4:14 warning unknown-tool\n`);
    expect(stdout).toContain('> 4 | tools: Read, Grpe\n    |              ^^^^\n');
    expect(stdout).toContain('1 warning in 1 file.');
  });

  test('hints come on request, and --quiet leaves only errors', () => {
    const place = folder({ [AGENT]: TYPO, '.claude/agents/README.md': '# Notes\n' });
    expect(place.run(['check']).stdout).not.toContain('not-an-agent');
    expect(place.run(['check', '--hints']).stdout).toContain('not-an-agent');
    expect(place.run(['check', '--quiet']).stdout).toBe('');
  });

  test('sarif names the rule and counts from one', () => {
    const [run] = JSON.parse(
      folder({ [AGENT]: TYPO }).run(['check', '--format', 'sarif']).stdout,
    ).runs;
    expect(run.tool.driver.rules.map(({ id }) => id)).toEqual(['unknown-tool']);
    expect(run.results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: AGENT },
      region: { startLine: 4, startColumn: 14, endLine: 4, endColumn: 18 },
    });
  });

  onPosix("a file's name and text can neither start an annotation nor steer the terminal", () => {
    const place = folder({
      '.claude/agents/a,b\n::error::x.md': agentText('tools: "Read, mcp_\\e[2J%0A"'),
    });
    const { stdout } = place.run(['check', '--format', 'github'], {
      env: { ...place.env, GITHUB_WORKSPACE: place.root },
    });
    expect(stdout).toMatch(
      /^::warning file=\.claude\/agents\/a%2Cb%0A%3A%3Aerror%3A%3Ax\.md,line=4,[^\n]*%250A[^\n]*\n$/,
    );
    expect(place.run(['check']).stdout).not.toMatch(/^::/m);
    expect(place.run(['check']).stdout).not.toContain('\x1b');
  });
});

describe('fixes', () => {
  test('--fix applies the safe ones, and --unsafe-fixes the rest', () => {
    const place = folder({ [AGENT]: agentText('color: Red\ntools: Read, Grpe') });
    place.run(['check', '--fix']);
    expect(place.read(AGENT)).toBe(agentText('color: red\ntools: Read, Grpe'));
    expect(place.run(['check', '--fix', '--unsafe-fixes']).stdout).toContain('No problems');
    expect(place.read(AGENT)).toBe(agentText('color: red\ntools: Read, Grep'));
  });

  test.for(['\n', '\r\n'])('--diff writes nothing, and git applies it (%j)', (newline) => {
    const place = folder({ [AGENT]: SAFELY_FIXABLE.replaceAll('\n', newline) });
    const { stdout, status } = place.run(['check', '--diff']);
    expect([status, place.read(AGENT).includes('Red')]).toEqual([1, true]);
    spawnSync('git', ['-c', 'core.autocrlf=false', 'apply'], {
      cwd: place.root,
      env: place.env,
      input: stdout,
    });
    expect(place.read(AGENT)).toBe(agentText('color: red').replaceAll('\n', newline));
  });

  test.for([
    'tools: Read, Bash(git log:*)',
    'mcpServers: [{ db: { command: db, env: { API_TOKEN: ghp_0123456789abcdefghij } } }]',
  ])('no fix drops what only the file holds: %s', (fields) => {
    const place = folder({ [AGENT]: agentText(fields) });
    expect(place.run(['check', '--fix', '--unsafe-fixes', '--max-warnings', '0']).status).toBe(1);
    expect(place.read(AGENT)).toBe(agentText(fields));
  });

  test('standard input stands in for the file, and comes back fixed', () => {
    const place = folder({ [AGENT]: UNRESTRICTED });
    const run = place.run(['check', '--fix', '--stdin-filename', AGENT], { input: SAFELY_FIXABLE });
    expect([run.status, run.stdout, place.read(AGENT)]).toEqual([
      0,
      agentText('color: red'),
      UNRESTRICTED,
    ]);
  });

  test('UTF-16 is re-encoded, and then fixed', () => {
    const place = folder({ [AGENT]: Buffer.from(`\uFEFF${SAFELY_FIXABLE}`, 'utf16le') });
    expect(place.run(['check', '--fix', '--unsafe-fixes']).status).toBe(0);
    expect(place.read(AGENT)).toBe(agentText('color: red'));
  });

  test('a file that is not UTF-8 keeps its bytes, and the others are fixed', () => {
    const latin1 = Buffer.from(`${agentText('color: Red', 'other')}Caf\xe9\n`, 'latin1');
    const place = folder({ '.claude/agents/other.md': latin1, [AGENT]: SAFELY_FIXABLE });
    const { status, stderr } = place.run(['check', '--fix']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('not valid UTF-8')]);
    expect(fs.readFileSync(place.pathOf('.claude/agents/other.md'))).toEqual(latin1);
    expect(place.read(AGENT)).toBe(agentText('color: red'));
  });

  onPosix('nothing is written where a link leads out of the checked paths', () => {
    const place = folder({ '~/elsewhere.md': SAFELY_FIXABLE, '.claude/agents/.keep': '' });
    fs.symlinkSync(place.pathOf('~/elsewhere.md'), place.pathOf(AGENT));
    expect(place.run(['check', '--fix']).stderr).toContain('outside the paths');
    expect(place.read('~/elsewhere.md')).toBe(SAFELY_FIXABLE);
    place.run(['check', '--fix', AGENT]);
    expect(place.read('~/elsewhere.md')).toBe(agentText('color: red'));
    expect(fs.lstatSync(place.pathOf(AGENT)).isSymbolicLink()).toBe(true);
  });
});

test('explain prints a page, and names a near code', () => {
  const { run } = folder();
  expect(run(['explain', 'unknown-tool']).stdout).toMatch(
    /^# unknown-tool\n[^]*## Wrong[^]*## Right/,
  );
  expect(run(['explain', 'unknown-tools'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('`unknown-tool`'),
  });
});
