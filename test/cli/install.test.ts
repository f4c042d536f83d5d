import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';

const CHECKOUT = resolve(import.meta.dirname, '../..');

test.skipIf(process.platform === 'win32')(
  'the packed command runs outside the checkout, with no dependency',
  () => {
    const place = folder({ [AGENT]: agentText('tools: Read, Grpe'), 'package.json': '{}' });
    const run = (program, ...args) =>
      execFileSync(program, args, { cwd: place.root, env: place.env, encoding: 'utf8' });
    // Without `--ignore-scripts` it would build again, under the other tests' feet.
    const filename = run('npm', 'pack', CHECKOUT, '--ignore-scripts', '--silent')
      .trim()
      .split('\n')
      .at(-1);
    run('npm', 'install', '--offline', '--no-audit', '--silent', `./${filename}`);
    const command = join(place.root, 'node_modules/.bin/subagent-lens');
    expect(run(command, 'check')).toContain('unknown-tool');
    expect(place.read('node_modules/subagent-lens/docs/rules/unknown-tool.md')).toContain(
      '## Wrong',
    );
    expect(run(command, 'show', 'reviewer')).toContain('Read');
  },
);
