// Runs Claude Code once in a scenario, with a script in the place of the model.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from 'shell-quote';
import { layOut, type Place } from '../lay-out';
import { type Scenario, spell } from '../scenario';
import { type Reply, startApi } from './api';
import { type Request, textOf } from './request';

export interface Installation {
  version: string;
  program: string;
  /** Where Claude Code writes its debug logs, which often say why it ignored something. */
  logs: string;
}

export interface Script {
  name: string;
  /** Subagents run in the background only in a terminal, and are waited for only outside one. */
  terminal: boolean;
  args?: string[];
  answer(request: Request): Reply;
  isFinished(): boolean;
}

const TIME_LIMIT_MS = 60_000;
const LAST_HOOKS_MS = 800;
const MCP_CONNECT_MS = 2500;

function makeRepository({ project, env }: Place): void {
  const author = ['-c', 'user.name=x', '-c', 'user.email=x@example.com'];
  const options = { cwd: project, env: { PATH: process.env.PATH, HOME: env.HOME } };
  execFileSync('git', ['init', '-q'], options);
  execFileSync('git', [...author, 'commit', '-q', '--allow-empty', '-m', 'Start'], options);
}

function commandOf(claude: Installation, { id }: Scenario, script: Script): string[] {
  mkdirSync(join(claude.logs, id), { recursive: true });
  const log = join(claude.logs, id, `${encodeURIComponent(script.name)}.log`);
  rmSync(log, { force: true });
  const options = ['--permission-mode', 'manual', '--debug-file', log, ...(script.args ?? [])];
  const words = [claude.program, 'START', ...options];
  return script.terminal
    ? ['script', '-qfc', `exec ${quote(words)}`, '/dev/null']
    : [...words, '--print'];
}

/** Claude Code also asks the model for titles and summaries. */
const isSideRequest = (request: Request): boolean =>
  !request.fromSubagent && !textOf(request).includes('# Environment');

/** Resolves to the `touched-` files that hooks made. */
export async function runSession(
  claude: Installation,
  scenario: Scenario,
  script: Script,
): Promise<string | undefined> {
  const place = layOut(scenario);
  makeRepository(place);
  let isConnecting = JSON.stringify(scenario.files).includes('$MCP_SERVER');

  const api = await startApi(async (request) => {
    if (isSideRequest(request)) return [];
    if (isConnecting) {
      // The first turn does not wait for MCP servers, so spend it on a tool that does not exist.
      isConnecting = false;
      return sleep(MCP_CONNECT_MS, [{ id: 'wait', name: 'Wait', input: {} }]);
    }
    const reply = script.answer(request);
    if (script.isFinished()) setTimeout(stop, LAST_HOOKS_MS);
    return reply;
  });

  // In a process namespace of its own, its hooks and servers end with it.
  const namespace = ['--pid', '--fork', '--mount-proc', '--kill-child'];
  const child = spawn('unshare', [...namespace, ...commandOf(claude, scenario, script)], {
    cwd: place.cwd,
    stdio: [script.terminal ? 'pipe' : 'ignore', 'ignore', 'ignore'],
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
    env: {
      PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
      TERM: 'xterm',
      TMPDIR: place.root,
      ANTHROPIC_BASE_URL: api.url,
      ANTHROPIC_AUTH_TOKEN: 'placeholder',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      ...place.env,
    },
  });
  const stop = (): boolean => child.kill('SIGKILL');
  await once(child, 'close');
  api.close();

  const touched = readdirSync(place.project).filter((name) => name.startsWith('touched-'));
  place.remove();
  if (!script.isFinished()) throw new Error(`the ${script.name} run did not finish`);
  return spell(touched) || undefined;
}
