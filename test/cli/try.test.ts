import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { CLI, folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';

function guarded(handler, files = {}, matcher = 'Bash') {
  const hooks = { PreToolUse: [{ matcher, hooks: [{ type: 'command', ...handler }] }] };
  const place = folder({ [AGENT]: agentText(`hooks: ${JSON.stringify(hooks)}`), ...files });
  const attempt = (tool = 'Bash', input = 'ls') => {
    const { status, stdout } = place.run(['try', 'reviewer', tool, input, '--yes', '--json']);
    return { status, ...JSON.parse(stdout) };
  };
  return { ...place, attempt, has: (name) => existsSync(place.pathOf(name)) };
}

const printing = (output) => ({ command: `echo '${JSON.stringify(output)}'` });
const HANGS = 'sleep 600 & echo $! > child.tmp; mv child.tmp child; wait';

async function expectEnded(place) {
  const pid = Number(place.read('child'));
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), { timeout: 20_000 });
}

describe.skipIf(process.platform === 'win32')('try', () => {
  test('shows the commands, and runs nothing unasked', () => {
    const { run, has } = guarded({ command: 'touch ran' });
    const { status, stderr } = run(['try', 'reviewer', 'Bash', 'ls']);
    expect(stderr).toContain('touch ran');
    expect(stderr).toContain('--yes');
    expect([status, has('ran')]).toEqual([2, false]);
  });

  test('hands the call to the hook as JSON, and never runs it', () => {
    const { attempt, read, has, root } = guarded({ command: 'cat > "$CLAUDE_PROJECT_DIR/seen"' });
    const command = `'; touch ran; $(touch ran)`;
    expect(attempt('Bash', command)).toMatchObject({ status: 0, outcome: 'allowed' });
    expect(JSON.parse(read('seen'))).toMatchObject({
      cwd: root,
      agent_type: 'reviewer',
      hook_event_name: 'PreToolUse',
      tool_name: 'Bash',
      tool_input: { command },
    });
    expect(has('ran')).toBe(false);
  });

  test('makes the path of a file absolute', () => {
    const { attempt, read, pathOf } = guarded({ command: 'cat > seen' }, {}, 'Write');
    attempt('Write', '.env');
    expect(JSON.parse(read('seen')).tool_input.file_path).toBe(pathOf('.env'));
  });

  // The blocks are worded as Claude Code worded them in the recordings.
  test.each([
    [
      { command: 'echo no >&2; exit 2' },
      'blocked',
      'PreToolUse:Bash hook error: [echo no >&2; exit 2]: no',
    ],
    [{ command: 'exit 2' }, 'blocked', 'PreToolUse:Bash hook error: [exit 2]: No stderr output'],
    [printing({ decision: 'block', reason: 'old' }), 'blocked', 'PreToolUse:Bash hook error: old'],
    [
      { command: 'sleep 5', timeout: 0.2, onFailure: 'block' },
      'blocked',
      'PreToolUse:Bash hook error: [sleep 5]: timed out; blocking because onFailure is "block"',
    ],
    [{ command: 'exit 1' }, 'failed', 'it exited with 1, and only 2 blocks'],
    [{ command: './gone.sh' }, 'failed', 'cannot find a command'],
    [{ command: './gone', args: [] }, 'failed', 'it could not start'],
    [{ command: '', args: [] }, 'failed', 'it could not start'],
    [printing({ decision: 'deny' }), 'failed', 'neither "approve" nor "block"'],
    [
      printing({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'ask' } }),
      'asks',
      '',
    ],
    [{ command: 'exit 2', if: 'Bash(git *)' }, 'unmatched', ''],
    [{ type: 'prompt', prompt: 'Safe?' }, 'untried', ''],
  ])('%j is %s', (handler, outcome, message) => {
    const verdict = guarded(handler).attempt();
    expect(verdict).toMatchObject({ outcome, status: outcome === 'failed' ? 1 : 0 });
    expect(verdict.message).toContain(message);
  });

  test('gives the variables of settings to the hook, and shows only their names', () => {
    const settings = { '.claude/settings.json': '{"env":{"TOKEN":"a-long-secret"}}' };
    const { run } = guarded({ command: 'echo "got $TOKEN" >&2; exit 2' }, settings);
    const { stdout, stderr } = run(['try', 'reviewer', 'Bash', 'ls', '--yes']);
    expect(stdout).toContain(': got $TOKEN');
    expect(stdout + stderr).not.toContain('a-long-secret');
  });

  test('ends a hook that hangs, with its children', async () => {
    const place = guarded({ command: HANGS, timeout: 2 });
    expect(place.attempt().message).toContain('timed out after 2 seconds');
    await expectEnded(place);
  });

  test('ends them on Ctrl+C too', async () => {
    const place = guarded({ command: HANGS });
    const args = [CLI, 'try', 'reviewer', 'Bash', 'ls', '--yes'];
    const cli = spawn(process.execPath, args, { cwd: place.root, env: place.env });
    await vi.waitFor(() => expect(place.has('child')).toBe(true), { timeout: 20_000 });
    cli.kill('SIGINT');
    expect(await once(cli, 'exit')).toEqual([2, null]);
    await expectEnded(place);
  });

  test.each([
    ['bash', 'ls', 'Did you mean `Bash`?'],
    ['Bash', '{"command": ', 'not valid JSON'],
    ['mcp__db__query', 'SELECT 1', 'as a JSON object'],
  ])('refuses %s with %j', (tool, input, message) => {
    const { status, stderr } = guarded({ command: 'true' }).run(['try', 'reviewer', tool, input]);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
  });
});
