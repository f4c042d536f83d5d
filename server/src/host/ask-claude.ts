// Runs the user's own Claude Code once, for "Generate with Claude".
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import type { Question, Reply } from '../claude/question';
import { endWithChildren } from './run-guards';

const LONGEST_OUTPUT = 1024 * 1024;

async function runIn(cwd: string, question: Question, cancelled: AbortSignal): Promise<Reply> {
  const { program, args, input, seconds } = question;
  const child = execa(program, args, {
    cwd,
    input,
    // Inside VS Code this variable is set, and would turn any Electron program into Node.
    env: { ELECTRON_RUN_AS_NODE: undefined },
    // In a process group of its own, so that one signal also reaches what a wrapper script starts.
    detached: process.platform !== 'win32',
    maxBuffer: LONGEST_OUTPUT,
    reject: false,
  });
  const end = (): void => endWithChildren(child);
  const slow = AbortSignal.timeout(seconds * 1000);
  for (const signal of [slow, cancelled]) signal.addEventListener('abort', end);
  process.once('exit', end);
  const { failed, stdout, stderr } = await child;
  for (const signal of [slow, cancelled]) signal.removeEventListener('abort', end);
  process.off('exit', end);
  if (cancelled.aborted) return 'cancelled';
  return failed && slow.aborted ? 'slow' : { failed, stdout, stderr };
}

/** It starts in an empty folder, so that it reads and runs nothing of the project. */
export async function askClaude(question: Question, cancelled: AbortSignal): Promise<Reply> {
  const found = await which(question.program, { nothrow: true });
  if (found === null) return 'missing';
  const folder = await mkdtemp(join(tmpdir(), 'subagent-lens-'));
  try {
    if (cancelled.aborted) return 'cancelled';
    return await runIn(folder, { ...question, program: resolve(found) }, cancelled);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
