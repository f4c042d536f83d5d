import { execFileSync, spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { VSIX } from './checkout';
import { provideCodeServer } from './programs';
import type { Sandbox } from './sandbox';

export interface CodeServer {
  /** Such as `127.0.0.1:40123`. */
  host: string;
  password: string;
  exited: Promise<unknown>;
  stop: () => void;
}

const SERVER_ARGS = [
  ...['--bind-addr', '127.0.0.1:0', '--auth', 'password'],
  ...['--disable-telemetry', '--disable-update-check', '--disable-proxy'],
];

// Its own launcher takes Node from the PATH and splits arguments at spaces.
function commandLine(sandbox: Sandbox, args: string[]): [string, string[]] {
  const prefix = provideCodeServer();
  const entry = join(prefix, 'share/code-server/out/node/entry.js');
  return [join(prefix, 'bin/node'), [entry, ...sandbox.profileArgs, ...args]];
}

// An empty gallery keeps the editor off the network.
const offlineEnv = (sandbox: Sandbox): NodeJS.ProcessEnv => ({
  ...sandbox.env,
  EXTENSIONS_GALLERY: '{}',
});

export function installPackagedExtension(sandbox: Sandbox): void {
  execFileSync(...commandLine(sandbox, ['--install-extension', VSIX]), {
    env: offlineEnv(sandbox),
    stdio: 'pipe',
  });
}

/** Starts code-server on a free loopback port, behind a new password. It ends with this process. */
export async function startCodeServer(
  sandbox: Sandbox,
  { folder = sandbox.project, env = {} }: { folder?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<CodeServer> {
  const password = randomBytes(12).toString('hex');
  // Given the password itself, code-server would compute a slow hash for every request.
  const hashed = createHash('sha256').update(password).digest('hex');
  const child = spawn(...commandLine(sandbox, [...SERVER_ARGS, folder]), {
    env: { ...offlineEnv(sandbox), ...env, HASHED_PASSWORD: hashed },
    stdio: ['ignore', 'pipe', 'pipe'],
    // A process group of its own, so that extension hosts and language servers stop with it.
    detached: true,
  });
  const exited = once(child, 'exit');
  const stop = (): void => {
    process.off('exit', stop);
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
  };
  // First in line, so that nothing still writes in the sandbox when that is removed.
  process.prependOnceListener('exit', stop);

  const output: string[] = [];
  const host = await new Promise<string>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        output.push(line);
        const address = /listening on http:\/\/([\d.:]+)/.exec(line)?.[1];
        if (address) resolve(address);
      });
    }
    exited.then(() => reject(new Error(`code-server ended:\n${output.join('\n')}`)), reject);
  });
  return { host, password, exited, stop };
}
