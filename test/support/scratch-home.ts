// No test, and no program that a test starts, may see the real user's Claude Code set-up.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const home = mkdtempSync(join(tmpdir(), 'lens-home-'));
process.env.HOME = process.env.USERPROFILE = home;
for (const name of Object.keys(process.env)) {
  if (/^(CLAUDE|ANTHROPIC)/.test(name)) delete process.env[name];
}
afterAll(() => rmSync(home, { recursive: true, force: true }));
