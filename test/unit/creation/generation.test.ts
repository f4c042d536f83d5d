import { existsSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { questionFor, readReply } from '../../../server/src/editing/creation/generation';
import { askClaude } from '../../../server/src/host/ask-claude';
import { originIn } from '../../support/creation';
import { folder } from '../../support/folder';
import { project } from '../../support/project';

const DRAFT = { name: 'log-reader', description: 'Reads logs.', prompt: 'Read them.' };
const resultOf = (answer, rest = {}) =>
  JSON.stringify({
    type: 'result',
    result: typeof answer === 'string' ? answer : JSON.stringify(answer),
    ...rest,
  });
const read = (reply, question = questionFor('claude', 'x')) =>
  readReply(originIn(project({})), question, reply);
const ended = (stdout, failed = false, stderr = '') => read({ stdout, failed, stderr });

describe('the answer', () => {
  it.each([
    resultOf(DRAFT),
    resultOf(`Here:\n\`\`\`json\n${JSON.stringify(DRAFT)}\n\`\`\``),
    resultOf({ ...DRAFT, description: ' Reads\nlogs. ', tools: ['Bash'], hooks: {} }),
    `A wrapper says hello\n${resultOf(DRAFT)}\n`,
    `[{"type":"system"},${resultOf(DRAFT)}]`,
  ])('%j gives only a name, a description and a prompt', (stdout) => {
    expect(ended(stdout)).toEqual(DRAFT);
  });

  it.each([
    '',
    'Hello',
    resultOf('I would rather not.'),
    resultOf({ ...DRAFT, prompt: 5 }),
    resultOf({ ...DRAFT, name: 'a:b' }),
    resultOf({ ...DRAFT, prompt: '\x1b[2J' }),
  ])('%j is nonsense', (stdout) => {
    expect(ended(stdout).refusal).toContain('no usable agent');
  });

  it('tells a missing login from another failure', () => {
    const failure = (text, rest?) =>
      ended(resultOf(text, { is_error: true, ...rest }), true).refusal;
    expect(failure('Not logged in · Please run /login')).toContain('is not logged in');
    expect(failure('Token expired', { api_error_status: 401 })).toContain('is not logged in');
    expect(failure('Overloaded')).toBe('Claude Code failed: `Overloaded`.');
    expect(ended('', true, 'unknown option\n').refusal).toBe(
      'Claude Code failed: `unknown option`.',
    );
  });
});

describe.skipIf(process.platform === 'win32')('the program', () => {
  function standIn(script) {
    const place = folder({ 'a claude': `#!/bin/sh\n${script}\n` });
    return { place, question: questionFor(place.pathOf('a claude'), 'Say "$(id)" of @notes.txt') };
  }
  const ask = (question, signal = new AbortController().signal) => askClaude(question, signal);

  it('runs with no tools, in an empty folder, and gets the wish as text', async () => {
    const { stdout } = await ask(standIn('pwd; ls -A; echo "$@"; cat').question);
    const [cwd, args, request] = stdout.split('\n');
    expect(cwd).toContain('subagent-lens-');
    expect(existsSync(cwd)).toBe(false);
    expect(args.split(' ')).toEqual(expect.arrayContaining(['--print', '--tools=', '--safe-mode']));
    expect(request).toContain(String.raw`"Say \"$(id)\" of \u0040notes.txt"`);
  });

  it('may be missing', async () => {
    const question = questionFor(folder().pathOf('claude'), 'x');
    expect(read(await ask(question), question).refusal).toContain('was not found');
  });

  // The child holds the output open, so an answer shows that it was ended too.
  it('is ended with its children when it is slow', async () => {
    const question = { ...standIn('sleep 600 & wait').question, seconds: 0.2 };
    expect(read(await ask(question), question).refusal).toContain('did not answer within');
  });

  it('is ended with its children when it is cancelled', async () => {
    const { place, question } = standIn('sleep 600 & touch "$0.started"; wait');
    const cancel = new AbortController();
    const reply = ask(question, cancel.signal);
    await vi.waitFor(() => place.read('a claude.started'), { timeout: 20_000 });
    cancel.abort();
    expect(await reply).toBe('cancelled');
  });
});
