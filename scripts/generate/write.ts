import { mkdir, writeFile } from 'node:fs/promises';
import { PROJECT_ROOT } from './generated-file';
import { generateFiles } from './index';

async function writeAll(): Promise<void> {
  for (const { path, text } of await generateFiles()) {
    const file = new URL(path, PROJECT_ROOT);
    await mkdir(new URL('.', file), { recursive: true });
    await writeFile(file, text);
  }
}

void writeAll();
