import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import { counted } from '../../server/src/claude/wording';
import { startApi } from '../../test/conformance/recorder/api';
import { ROOT } from '../editor/checkout';
import { type Sandbox, writeFiles } from '../editor/sandbox';
import { ES_MODULES } from '../quick-load';
import { agentFiles } from './agents';
import { interleaved, printRow, timed } from './measure';
import { type CommandLine, PEER_CHECKERS } from './peers';
import { withProject } from './project';

export const lens = (...args: string[]): CommandLine => [
  process.execPath,
  join(ROOT, 'dist/cli.js'),
  ...args,
];

/** From when the program runs until it has ended and all its output is read. */
export function timeCommand(
  sandbox: Sandbox,
  [program, ...args]: CommandLine,
  more: NodeJS.ProcessEnv = {},
): Promise<number> {
  const env = { ...sandbox.env, ...more };
  // Not timed: forking this large process is no cost of the program's.
  const child = spawn(program, args, {
    cwd: sandbox.project,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  child.stdout.resume();
  const errors = text(child.stderr);
  return timed(async () => {
    const [code, signal] = (await once(child, 'close')) as [number | null, string | null];
    if (code === 0 || code === 1) return;
    throw new Error(
      `${[program, ...args].join(' ')} ended with ${code ?? signal}.\n${await errors}`,
    );
  });
}

async function buildFloor(): Promise<CommandLine> {
  const outfile = join(ROOT, 'out/bench/floor.js');
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['scripts/bench/floor.ts'],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    alias: ES_MODULES,
  });
  return [process.execPath, outfile];
}

export async function benchCheck(): Promise<void> {
  const ours = {
    check: lens('check'),
    'check --format github': lens('check', '--format', 'github'),
    'reading and parsing alone': await buildFloor(),
  };
  const api = await startApi(() => Promise.resolve([]));
  const offline = { ANTHROPIC_BASE_URL: api.url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  for (const [files, rounds] of [
    [1, 41],
    [30, 41],
    [1000, 11],
    [10_000, 5],
  ] as const) {
    await withProject(files, async (sandbox) => {
      const commands = { ...ours, ...PEER_CHECKERS };
      const times = await interleaved(
        rounds,
        Object.values(commands).map((command) => () => timeCommand(sandbox, command, offline)),
      );
      const rows = Object.keys(commands).map((name, index) => [name, times[index] ?? NaN] as const);
      const peers = Object.fromEntries(rows.filter(([name]) => name in PEER_CHECKERS));
      for (const [name, time] of rows.filter(([name]) => name in ours))
        printRow(`${name}, ${counted(files, 'file')}`, time, peers);
    });
  }
  api.close();
}

export async function benchOtherCommands(): Promise<void> {
  for (const files of [30, 1000]) {
    await withProject(files, async (sandbox) => {
      const commands = [
        ['list'],
        ['list', '--matrix'],
        ['show', 'agent-1'],
        ['check', '--fix', '--unsafe-fixes'],
      ];
      for (const args of commands) {
        const [time = NaN] = await interleaved(5, [
          () => {
            writeFiles(sandbox.project, agentFiles(files));
            return timeCommand(sandbox, lens(...args));
          },
        ]);
        printRow(`${args.join(' ')}, ${counted(files, 'file')}`, time);
      }
    });
  }
}
