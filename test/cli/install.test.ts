import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { ON_DEMAND_ENTRIES } from '../../scripts/on-demand';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';

const CHECKOUT = resolve(import.meta.dirname, '../..');
const LIBRARIES = Object.keys(ON_DEMAND_ENTRIES).map((name) => `${name}.js`);

/** A repository of the checkout as it stands. npm has to build it, as dist/ is in no commit. */
function gitUrl(place, run) {
  const repository = place.pathOf('~/subagent-lens.git');
  const git = (...args) =>
    run('git', `--git-dir=${repository}`, `--work-tree=${CHECKOUT}`, ...args);
  run('git', 'init', '--quiet', '--bare', repository);
  git('add', '--all');
  git('-c', 'user.name=Test', '-c', 'user.email=', 'commit', '--quiet', '--message=All');
  return pathToFileURL(repository).href;
}

/** Of a clone, since packing builds, and the other tests are running the checkout's bundles. */
function tarball(place, run) {
  const clone = place.pathOf('~/clone');
  run('git', 'clone', '--quiet', gitUrl(place, run), clone);
  symlinkSync(join(CHECKOUT, 'node_modules'), join(clone, 'node_modules'));
  return `./${run('npm', 'pack', clone, '--silent').trim().split('\n').at(-1)}`;
}

describe.skipIf(process.platform === 'win32')('the command runs outside the checkout', () => {
  test.for([
    ['from npm pack', tarball],
    ['from a git URL', (place, run) => `git+${gitUrl(place, run)}`],
  ])('%s', { timeout: 300_000 }, ([, source]) => {
    const place = folder({
      [AGENT]: agentText('tools: Read, Grpe\ncolor: Red'),
      'package.json': '{}',
    });
    const run = (program, ...args) =>
      execFileSync(program, args, {
        cwd: place.root,
        env: place.env,
        encoding: 'utf8',
        stdio: 'pipe',
      });
    // npm tells its scripts where its cache is, and that holds the tools of the build already.
    run('npm', 'install', '--prefer-offline', '--no-audit', '--silent', source(place, run));

    const installed = place.pathOf('node_modules/subagent-lens');
    const packages = readdirSync(place.pathOf('node_modules')).filter((name) => name[0] !== '.');
    expect(packages).toEqual(['subagent-lens']);
    expect(readdirSync(join(installed, 'dist'))).toEqual(expect.arrayContaining(LIBRARIES));
    expect(place.read(join(installed, 'docs/rules/unknown-tool.md'))).toContain('## Wrong');

    // Each of these loads other bundles.
    const command = place.pathOf('node_modules/.bin/subagent-lens');
    expect(run(command, 'check')).toContain('unknown-tool');
    run(command, 'check', '--fix');
    expect(place.read(AGENT)).toContain('color: red');
    expect(run(command, 'show', 'reviewer')).toContain('Read');
  });
});
