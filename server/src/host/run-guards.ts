// The only place where a project's hooks run, and only once the user has agreed to them.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch } from '../claude/trial/launch';
import type { Guard, Trial } from '../claude/trial/trial';
import { type Ending, type Verdict, verdictOf } from '../claude/trial/verdict';

const LONGEST_OUTPUT = 1024 * 1024;
/** A child that the hook left behind may hold its output open. */
const OUTPUT_GRACE_MS = 200;
/** Node takes a longer delay for none. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const IS_WINDOWS = process.platform === 'win32';

function collect(stream: Readable): () => string {
  let text = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    if (text.length < LONGEST_OUTPUT) text += chunk;
  });
  return () => text;
}

/** Ends a program that was started in a process group of its own. */
export function endWithChildren({ pid, exitCode }: Pick<ChildProcess, 'pid' | 'exitCode'>): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    // Windows soon gives the id of a process that has ended to another.
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    if (exitCode === null) spawnSync(taskkill, ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // Its whole group has ended already.
  }
}

async function endingOf(
  child: ChildProcess,
  { timeoutSeconds }: Launch,
  cancelled: AbortSignal,
): Promise<Ending['how']> {
  const closed = new Promise((resolve) => child.once('close', resolve));
  const timeout = Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS);
  const exited = await Promise.race([
    once(child, 'exit', { signal: cancelled }),
    sleep(timeout, undefined, { ref: false }),
  ]);
  if (!exited) return { kind: 'timeout' };
  await Promise.race([closed, sleep(OUTPUT_GRACE_MS, undefined, { ref: false })]);
  const { exitCode: code, signalCode } = child;
  return code === null ? { kind: 'signal', signal: String(signalCode) } : { kind: 'exit', code };
}

async function run(launch: Launch, cancelled: AbortSignal): Promise<Ending> {
  const child = spawn(launch.program, launch.args, {
    cwd: launch.cwd,
    // Inside VS Code this variable is set, and would turn any Electron program into Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...launch.env },
    // In a process group of its own, so that one signal reaches all its children.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const end = (): void => endWithChildren(child);
  process.once('exit', end);
  const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
  // A hook need not read its input.
  child.stdin.on('error', () => undefined).end(launch.stdin);
  try {
    const how = await endingOf(child, launch, cancelled);
    return { how, stdout: stdout(), stderr: stderr() };
  } finally {
    process.off('exit', end);
    end();
    for (const stream of child.stdio) stream?.destroy();
  }
}

function notStarted(error: unknown): Ending {
  const { message } = error as Error;
  return { how: { kind: 'not-started', error: message }, stdout: '', stderr: '' };
}

/** Runs the guards side by side, as Claude Code does. Rejects once `cancelled` fires. */
export async function runGuards(trial: Trial, cancelled: AbortSignal): Promise<Verdict> {
  cancelled.throwIfAborted();
  const results: [Guard, Ending][] = [];
  await Promise.all(
    trial.guards.map(async (guard) => {
      results.push([guard, await run(guard.launch, cancelled).catch(notStarted)]);
    }),
  );
  cancelled.throwIfAborted();
  return verdictOf(trial, results);
}
