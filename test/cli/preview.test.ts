import { describe, expect, test } from 'vitest';
import { folder } from '../support/folder';

const REVIEWER = '.claude/agents/reviewer.md';
const agent = (name, fields = '', prompt = 'Work.') =>
  `---\nname: ${name}\ndescription: Works.\n${fields}\n---\n\n${prompt}\n`;
const FILES = {
  [REVIEWER]: agent('reviewer', 'tools: Read, CronList\nmodel: haiku'),
  '.claude/agents/broken.md': '---\nname: broken\n---\n',
  'web/.claude/agents/styler.md': agent('styler', 'tools: Edit'),
};

describe('show', () => {
  test('prints the same for a name and a path', () => {
    const { run } = folder(FILES);
    const { stdout, status } = run(['show', 'reviewer']);
    expect(status).toBe(0);
    expect(stdout).toContain(`  + Read\n    Listed in \`tools\`. (${REVIEWER}:4)`);
    expect(stdout).toContain('Listed, but not granted\n  - CronList');
    expect(run(['show', REVIEWER]).stdout).toBe(stdout);
  });

  test('takes another run mode, and names every tool on request', () => {
    const { run } = folder(FILES);
    const { stdout } = run(['show', 'reviewer', '--mode', 'foreground']);
    expect(stdout).toContain('+ Read, CronList');
    expect(stdout).not.toContain('WebFetch');
    expect(run(['show', 'reviewer', '--all']).stdout).toContain('WebFetch');
  });

  test('--json gives all run modes', () => {
    const { modes } = JSON.parse(folder(FILES).run(['show', 'reviewer', '--json']).stdout);
    expect(Object.values(modes).map(({ tools }) => tools.count)).toEqual([1, 2, 2]);
    expect(modes.background.running.model.value).toMatch(/^claude-haiku/);
  });

  test('a name that is not there is an error with advice', () => {
    const { status, stdout, stderr } = folder(FILES).run(['show', 'reviwer']);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('Did you mean `reviewer`?');
  });
});

describe('list', () => {
  test('gives a line to each agent, and says why one is not on offer', () => {
    const { stdout, stderr } = folder(FILES).run(['list']);
    expect(stdout).toMatch(/^Project\n {2}broken +does not load: .*broken\.md/);
    expect(stdout).toMatch(/^ {2}reviewer +haiku +read$/m);
    expect(stdout).toMatch(/^Built-in\n {2}general-purpose/m);
    expect(stderr).toContain('Not loaded from this folder: 1 agent');
  });

  test('--json has the status and the tools of each', () => {
    const { run, pathOf } = folder(FILES);
    const [broken, reviewer] = JSON.parse(run(['list', '--json']).stdout).agents;
    expect(broken.status).toBe('skipped');
    expect(reviewer).toMatchObject({ scope: 'project', file: pathOf(REVIEWER), status: 'active' });
    expect(reviewer.tools.background.tools[0]).toMatchObject({ name: 'Read', status: 'granted' });
  });
});

describe('list --matrix', () => {
  test('has a row for each agent, those of packages too', () => {
    const { stdout } = folder(FILES).run(['list', '--matrix']);
    expect(stdout.split('\n').slice(6, 9)).toEqual([
      '| broken (does not load) | .claude/agents/broken.md |  |  |  |  |  |  |  |  |  |',
      `| reviewer | ${REVIEWER} | **yes** | no | no | no | no |  | haiku | inherit | under 1k |`,
      '| styler | web/.claude/agents/styler.md | no | **yes** | no | no | no |  | inherit | inherit | under 1k |',
    ]);
  });

  test("is the same whatever else is on the user's machine", () => {
    const notes = 'a\n'.repeat(4000);
    const clean = folder({ ...FILES, 'CLAUDE.md': notes });
    const used = folder({
      ...FILES,
      'CLAUDE.md': notes.replaceAll('\n', '\r\n'),
      'CLAUDE.local.md': notes,
      '.claude/settings.local.json': '{ "permissions": { "deny": ["Read"] } }',
      '../.mcp.json': '{ "mcpServers": { "above": { "command": "x" } } }',
      '~/.claude/agents/mine.md': agent('mine'),
      '~/.claude/CLAUDE.md': notes,
    });
    const env = { ...used.env, CLAUDE_CODE_SUBAGENT_MODEL: 'opus' };
    const expected = clean.run(['list', '--matrix']).stdout;
    expect(expected).toContain('| 2k |');
    expect(used.run(['list', '--matrix'], { env }).stdout).toBe(expected);
  });
});

test("users' text stays text", () => {
  const name = '"a|b <i>\\e[31m\\nc"';
  const { run } = folder({ [REVIEWER]: agent(name, `model: ${name}\ntools: [Read, ${name}]`) });
  expect(run(['list', '--matrix']).stdout).toContain('| a\\|b \\<i\\> \\[31m c |');
  for (const args of [['list'], ['show', REVIEWER, '--all']]) {
    const { stdout } = run(args);
    expect(stdout).toContain('a|b <i>\uFFFD[31m c');
    expect(stdout).not.toContain('\u001b');
  }
});
