// Finds the programs that a real editor needs, and fetches them where the system allows it.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { CACHE } from './checkout';

// Pinned, as the browser tests depend on the workbench's markup.
const CODE_SERVER_VERSION = '4.114.0';
const MAC_LAUNCHER = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

const find = (...names: string[]): string | undefined =>
  names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);

const succeeds = (command: string, args: string[]): boolean =>
  spawnSync(command, args, { stdio: 'inherit' }).status === 0;

/** The `code` command of a desktop VS Code that can open a window here. */
export function findDesktopLauncher(): string | undefined {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SUBAGENT_LENS_EDITOR } = process.env;
  const hasScreen = process.platform !== 'linux' || Boolean(DISPLAY ?? WAYLAND_DISPLAY);
  if (!hasScreen || SUBAGENT_LENS_EDITOR === 'code-server') return undefined;
  const launcher = find('code', MAC_LAUNCHER);
  // In WSL and in remote terminals, `code` only talks to a window on another system.
  return WSL_DISTRO_NAME || launcher?.includes('remote-cli') ? undefined : launcher;
}

/** The folder that holds code-server and its own Node. */
export function provideCodeServer(): string {
  const prefix = join(CACHE, `code-server-${CODE_SERVER_VERSION}`);
  const completeMark = join(prefix, '.complete');
  if (existsSync(completeMark)) return prefix;

  if (process.platform === 'win32') throw new Error('Install VS Code, with `code` on the PATH.');
  const micromamba = find('micromamba');
  if (!micromamba) throw new Error('Install micromamba: it fetches code-server from conda-forge.');

  console.log(`Fetching code-server ${CODE_SERVER_VERSION} into ${CACHE}`);
  rmSync(prefix, { recursive: true, force: true });
  const places = ['--root-prefix', join(CACHE, 'micromamba'), '--prefix', prefix];
  const source = ['--override-channels', '-c', 'conda-forge', `code-server=${CODE_SERVER_VERSION}`];
  if (!succeeds(micromamba, ['create', '--yes', '--quiet', ...places, ...source])) {
    throw new Error('micromamba could not fetch code-server from conda-forge.');
  }
  writeFileSync(completeMark, '');
  return prefix;
}

/** The path of a Chromium, which apt installs if there is none and we may run it. */
export function provideChromium(): string {
  if (!find(...BROWSERS) && find('apt-get') && process.getuid?.() === 0) {
    console.log('Installing chromium with apt');
    succeeds('apt-get', ['update', '-qq']);
    succeeds('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium']);
  }
  const browser = find(...BROWSERS);
  if (!browser) throw new Error('Install Chromium, for example with: sudo apt install chromium');
  return browser;
}
