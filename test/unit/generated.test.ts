import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../scripts/generate/generated-file';
import { generateFiles } from '../../scripts/generate/index';

test.for(await generateFiles())('$path is up to date', async ({ path, text }) => {
  const committed = await readFile(new URL(path, PROJECT_ROOT), 'utf8');
  expect(committed, 'Run `npm run generate`').toBe(text);
});
