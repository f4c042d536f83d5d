import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve(import.meta.dirname, '../../dist/cli.js');
const NOBODY = 65534;

/**
 * A repository and a home folder on the real disk, for one test. Paths are from the repository's
 * root, or from `~/`. A text that starts with `#!` is executable.
 */
export function folder(files: Record<string, string | Buffer> = {}) {
  const top = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'lens-')));
  onTestFinished(() => fs.rmSync(top, { recursive: true, force: true, maxRetries: 5 }));
  const [root, home] = [join(top, 'project'), join(top, 'home')];
  for (const each of [join(root, '.git'), home]) fs.mkdirSync(each, { recursive: true });

  const pathOf = (name) =>
    name.startsWith('~/') ? join(home, name.slice(2)) : resolve(root, name);
  function write(name, content) {
    fs.mkdirSync(dirname(pathOf(name)), { recursive: true });
    fs.writeFileSync(pathOf(name), content, {
      mode: String(content).startsWith('#!') ? 0o755 : 0o644,
    });
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  const env = { ...process.env, HOME: home, USERPROFILE: home, NO_COLOR: '1' };
  let nodeArgs = [CLI];
  /** Root may read and write any file. From here on, `run` is bound by the files' modes. */
  function dropPrivileges() {
    if (process.getuid() !== 0) return;
    // The checkout and Node may lie where only root can go: so a copy, and the change after the start.
    fs.cpSync(dirname(CLI), join(top, 'dist'), { recursive: true });
    execFileSync('chown', ['-R', String(NOBODY), top]);
    const change = `data:text/javascript,process.setuid(${NOBODY})`;
    nodeArgs = ['--import', change, join(top, 'dist/cli.js')];
  }

  return {
    root,
    home,
    env,
    pathOf,
    write,
    dropPrivileges,
    read: (name) => fs.readFileSync(pathOf(name), 'utf8'),
    /** Runs the built command line. Gives `status`, `stdout` and `stderr`. */
    run: (args: string[], options = {}) =>
      spawnSync(process.execPath, [...nodeArgs, ...args], {
        cwd: root,
        env,
        encoding: 'utf8',
        timeout: 50_000,
        maxBuffer: 2 ** 28,
        ...options,
      }),
  };
}
