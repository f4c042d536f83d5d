import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';
import { answered, asked, call, failed, runFiles } from '../support/transcript';

function history() {
  const place = folder({ [AGENT]: agentText('') });
  let minutes = 0;
  /** Each run is later than the one before. */
  function add(id, lines?, { meta = { agentType: 'reviewer' }, cwd = place.root } = {}) {
    const time = new Date(Date.UTC(2026, 0, 1, 0, minutes++));
    for (const [name, text] of Object.entries(runFiles(cwd, id, meta, lines))) {
      place.write(`~/${name}`, text);
      utimesSync(place.pathOf(`~/${name}`), time, time);
    }
  }
  const runs = (...args) => JSON.parse(place.run(['runs', '--json', ...args]).stdout).runs;
  return { ...place, add, runs, ids: (...args) => runs(...args).map(({ id }) => id) };
}

test('counts each message once, and leaves out the pause before a resume', () => {
  const { add, runs } = history();
  const usage = { input_tokens: 10, cache_read_input_tokens: 100, cache_creation_input_tokens: 5 };
  add('a1', [
    asked(0, [{ type: 'text', text: 'Review it.' }]),
    { type: 'api-request', message: { usage } },
    answered(1, 'm1', call('c1', 'Bash'), { ...usage, output_tokens: 1 }),
    answered(2, 'm1', call('c2', 'Bash'), { ...usage, output_tokens: 7 }),
    answered(2, 'm1', call('c2', 'Bash'), { ...usage, output_tokens: 7 }),
    failed(3, { decision: 'reject', source: 'hook' }),
    failed(3, { decision: 'accept', source: 'hook' }),
    failed(4, { decision: 'reject', source: 'config' }),
    {
      type: 'system',
      subtype: 'compact_boundary',
      compactMetadata: { trigger: 'auto', preTokens: 9 },
    },
    asked(50, 'Go on.'),
    answered(52, 'm2', call('c3', 'constructor'), { input_tokens: 1 }),
  ]);
  expect(runs('reviewer')).toMatchObject([
    {
      task: 'Review it.',
      startedAt: '2026-03-14T09:30:00.000Z',
      model: 'claude-haiku-4-5',
      durationMs: 6000,
      tokens: { input: 11, output: 7, cacheRead: 100, cacheWrite: 5 },
      toolCalls: { Bash: 2, constructor: 1 },
      blockedCalls: 1,
      deniedCalls: 1,
      compactions: [{ trigger: 'auto', preTokens: 9 }],
      unreadLines: 0,
      resumePrompt: expect.stringContaining('a1'),
    },
  ]);
});

test('passes over odd, overlong and half-written lines', () => {
  const { add, runs } = history();
  add('a1', [
    `\uFEFF${JSON.stringify(asked(0, 'Task'))}\r`,
    ...['null', '', '{"type":"assistant","message":5,"timestamp":"soon"}'],
    asked(1, 'x'.repeat(17 * 1024 * 1024)),
    answered(2, 'm1', call('c1', 'Read')),
    '{"type":"assist',
  ]);
  expect(runs()).toMatchObject([{ task: 'Task', toolCalls: { Read: 1 }, unreadLines: 2 }]);
});

test("takes in runs from the project's subfolders, but not from a neighbour", () => {
  const { add, ids, root } = history();
  add('top');
  for (const [id, cwd] of Object.entries({ below: join(root, 'app'), beside: `${root}-old` })) {
    add(id, [asked(0, 'Task', cwd)], { cwd });
  }
  expect(ids()).toEqual(['below', 'top']);
  expect(ids('--limit', '1')).toEqual(['below']);
});

test('finds an agent by its file, and one whose file is gone by its name', () => {
  const { add, ids, run } = history();
  add('kept');
  add('gone', undefined, { meta: { agentType: 'writer' } });
  expect(ids(AGENT)).toEqual(['kept']);
  expect(ids('writer')).toEqual(['gone']);
  expect(run(['runs', 'reviewr'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean `reviewer`?'),
  });
});

test('prints a run, and no control character of its task', () => {
  const { add, run, env } = history();
  add('a1', undefined, { meta: { agentType: 'reviewer', description: 'Count\u001b[2J' } });
  const { stdout } = run(['runs'], { env: { ...env, TZ: 'UTC' } });
  expect(stdout.split('\n').slice(0, 6)).toEqual([
    '2026-03-14 09:30  reviewer  Count\uFFFD[2J',
    '  Model       claude-haiku-4-5',
    '  Duration    12 s',
    '  Tokens      2,500 in, 70 out, 0 read from cache, 0 written to it',
    '  Tool calls  Bash 1, Read 1',
    '  Blocked     1 call, by a hook',
  ]);
});
