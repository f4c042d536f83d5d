import { mkdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folder } from '../support/folder';
import { PLUGIN, PLUGIN_AGENT } from '../support/one-finding';
import { AGENT, agentText } from '../support/project';

const codesIn = (made) =>
  JSON.parse(made.run(['check', '--format', 'json']).stdout).diagnostics.map(({ code }) => code);

const TEXT = agentText('author: Zoë 🚀');
const littleEndian = (): Buffer => Buffer.from(`\uFEFF${TEXT}`, 'utf16le');

test.each([
  ['UTF-16 LE', littleEndian()],
  ['UTF-16 BE', littleEndian().swap16()],
  ['bare CR', TEXT.replaceAll('\n', '\r')],
])('a file in %s has one error, and only an unsafe fix saves it anew', (_form, bytes) => {
  const made = folder({ [AGENT]: bytes });
  made.run(['check', '--fix']);
  expect(codesIn(made)).toEqual(['wrong-encoding']);
  made.run(['check', '--fix', '--unsafe-fixes']);
  expect(made.read(AGENT)).toBe(TEXT);
});

test('a file too large to read is refused by name', () => {
  const made = folder({ [AGENT]: TEXT + 'x'.repeat(3_000_000) });
  expect(made.run(['check']).stdout).toContain('larger than 2 MB');
});

test.skipIf(process.platform === 'win32')("a link among a plugin's agents has one error", () => {
  const made = folder({ ...PLUGIN, 'shared/reviewer.md': TEXT });
  mkdirSync(made.pathOf('agents'));
  symlinkSync(made.pathOf('shared/reviewer.md'), made.pathOf(PLUGIN_AGENT));
  expect(codesIn(made)).toEqual(['unlisted-agent']);
});
