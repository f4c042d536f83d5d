import { existsSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { folder } from '../support/folder';
import { agentText } from '../support/project';

const isWindows = process.platform === 'win32';

describe('new', () => {
  it('takes each answer from a flag', () => {
    const { run, read } = folder();
    const flags = '--scope personal --tools Read,Agent --model opus --color none --memory none';
    const { status, stdout, stderr } = run([
      ...`new lead --template debugger ${flags}`.split(' '),
      ...['--description', 'Says: "hi"', '--prompt', 'Lead.'],
    ]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: '~/.claude/agents/lead.md\n' });
    expect(stderr).toContain('Restart Claude Code');
    expect(read('~/.claude/agents/lead.md')).toBe(
      '---\nname: lead\ndescription: "Says: \\"hi\\""\ntools: Read, Agent\nmodel: opus\n---\n\nLead.\n',
    );
  });

  it('makes a clean agent from a name alone, at the root of the repository', () => {
    const { run, pathOf } = folder({ 'src/a.txt': '' });
    expect(run(['new', 'helper'], { cwd: pathOf('src') }).status).toBe(0);
    expect(existsSync(pathOf('.claude/agents/helper.md'))).toBe(true);
    expect(JSON.parse(run(['check', '--format', 'json']).stdout).diagnostics).toEqual([]);
  });

  it("writes a guard's path from the root, also when run in a subfolder", () => {
    const { run, read, pathOf } = folder({ 'src/a.txt': '' });
    const { stderr } = run(['new', '--template', 'db-reader'], { cwd: pathOf('src') });
    expect(read('.claude/agents/db-reader.md')).toContain('--show-cdup).claude/hooks/');
    expect(stderr).not.toContain('Start Claude Code in');
  });

  it('writes into the plugin that it is run in', () => {
    const { run } = folder({ 'kit/.claude-plugin/plugin.json': '{"name":"kit"}' });
    expect(run(['new', 'a', '--scope', 'plugin', '--cwd', 'kit']).stdout).toBe('kit/agents/a.md\n');
  });

  it.each([
    [[], 'Give a name'],
    [['reviewer'], 'is taken'],
    [['a', '--template', 'nope'], 'There is no template'],
    [['a', '--color', 'mauve'], 'Allowed choices'],
    [['a', '--scope', 'plugin'], 'inside a plugin'],
    [['--generate', 'x', '--claude-path', './absent'], 'was not found'],
  ])('refuses %j', (args, reason) => {
    const { run, read, pathOf } = folder({ '.claude/agents/reviewer.md': agentText('') });
    expect(run(['new', ...args])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
    expect(read('.claude/agents/reviewer.md')).toBe(agentText(''));
    expect(existsSync(pathOf('.claude/agents/a.md'))).toBe(false);
  });

  it.skipIf(isWindows)('does not write through a link that leads nowhere yet', () => {
    const { run, pathOf } = folder({ '.claude/agents/reviewer.md': agentText('') });
    symlinkSync(pathOf('outside.md'), pathOf('.claude/agents/a.md'));
    run(['new', 'a']);
    expect(existsSync(pathOf('outside.md'))).toBe(false);
  });

  it.skipIf(isWindows)('has Claude draft it', () => {
    const result = JSON.stringify({
      name: 'logs',
      description: 'Reads logs.',
      prompt: 'Read them.',
    });
    const { run, read } = folder({
      claude: `#!/bin/sh\ncat <<'END'\n${JSON.stringify({ result })}\nEND\n`,
    });
    expect(run(['new', '--generate', 'Reads logs', '--claude-path', './claude']).status).toBe(0);
    expect(read('.claude/agents/logs.md')).toContain('tools: Read, Grep, Glob\n---\n\nRead them.');
  });
});

describe('export and import', () => {
  it('carry an agent to another project', () => {
    const text = agentText('tools: Read, Grep\ncolor: red');
    const exported = folder({ '.claude/agents/reviewer.md': text }).run(['export']);
    expect(exported.stderr).toContain('`color`');
    const { run, read } = folder();
    expect(run(['import', '-'], { input: exported.stdout }).status).toBe(0);
    expect(read('.claude/agents/reviewer.md')).toBe(text);
    expect(run(['import', '-'], { input: exported.stdout }).status).toBe(2);
  });

  it('name a file that cannot be read', () => {
    const { status, stderr } = folder({ 'team/a.txt': '' }).run(['import', 'team']);
    expect(status).toBe(2);
    expect(stderr).toContain('Could not read team');
  });

  it('take the browser tester as it comes', () => {
    const { run } = folder();
    run(['new', '--template', 'browser-tester']);
    const { status, stdout } = run(['export']);
    expect(status).toBe(0);
    expect(stdout).toContain('@playwright/mcp');
  });

  it('print a secret only on request', () => {
    const server = 'mcpServers: [{db: {command: x, env: {KEY: hunter2}}}]';
    const { run } = folder({ '.claude/agents/a.md': agentText(server) });
    const { status, stdout, stderr } = run(['export', 'reviewer']);
    expect(status).toBe(2);
    expect(stdout + stderr).not.toContain('hunter2');
    expect(run(['export', 'reviewer', '--include-secrets']).stdout).toContain('hunter2');
  });
});
