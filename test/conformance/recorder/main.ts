// npm run record -- VERSION [ID-PATTERN]
// Installs that version of Claude Code in a scratch folder and records the scenarios with it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';
import type { Installation } from './session';

const PACKAGE = '@anthropic-ai/claude-code';
const NEEDED = ['unshare', 'ip', 'script', 'git'];
const PATH = '/usr/sbin:/usr/bin:/sbin:/bin';

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function install(version: string): Installation {
  const folder = resolve('.cache', 'claude-code', version);
  const program = join(folder, 'node_modules', `${PACKAGE}-linux-${process.arch}`, 'claude');
  if (!existsSync(program)) {
    const args = ['install', '--prefix', folder, '--ignore-scripts', `${PACKAGE}@${version}`];
    spawnSync('npm', args, { stdio: 'inherit' });
  }
  if (!existsSync(program)) fail(`Claude Code ${version} could not be installed.`);
  const logs = join(folder, 'logs');
  return { version, program, logs };
}

const [version = '', idPattern = ''] = process.argv.slice(2);
if (!/^\d+\.\d+\.\d+$/.test(version)) {
  fail('Usage: npm run record -- VERSION [ID-PATTERN], with a version such as 2.1.358');
}
const isMissing = (name: string): boolean => !which.sync(name, { path: PATH, nothrow: true });
if (process.platform !== 'linux' || NEEDED.some(isMissing)) {
  fail(`Recording needs Linux with ${NEEDED.join(', ')}.`);
}

// A network namespace with only loopback: Claude Code can reach nothing but the stand-in API.
const offline = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
const recorder = [process.execPath, ...process.execArgv, join(__dirname, 'record.ts')];
const args = [...offline, ...recorder, JSON.stringify(install(version)), idPattern];
process.exitCode = spawnSync('unshare', args, { stdio: 'inherit', env: { PATH } }).status ?? 1;
