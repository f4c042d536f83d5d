import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { counted } from '../../server/src/claude/wording';
import { startApi } from '../../test/conformance/recorder/api';
import { ROOT } from '../editor/checkout';
import { type Sandbox, writeFiles } from '../editor/sandbox';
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
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  child.stdout.resume();
  return timed(async () => {
    const [code] = (await once(child, 'close')) as [number | null];
    if (code !== 0 && code !== 1) throw new Error(`${[program, ...args].join(' ')} could not run.`);
  });
}

export async function benchCheck(): Promise<void> {
  const api = await startApi(() => Promise.resolve([]));
  const offline = { ANTHROPIC_BASE_URL: api.url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  for (const [files, rounds] of [
    [1, 21],
    [30, 21],
    [1000, 7],
    [10_000, 3],
  ] as const) {
    await withProject(files, async (sandbox) => {
      const commands = [lens('check'), ...Object.values(PEER_CHECKERS)];
      const [ours = NaN, ...times] = await interleaved(
        rounds,
        commands.map((command) => () => timeCommand(sandbox, command, offline)),
      );
      const peers = Object.keys(PEER_CHECKERS).map(
        (name, index) => [name, times[index] ?? NaN] as const,
      );
      printRow(`check, ${counted(files, 'file')}`, ours, Object.fromEntries(peers));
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
