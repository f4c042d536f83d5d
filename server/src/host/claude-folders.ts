import type { Disk } from './disk';

const WANTED = new Set(['.claude', '.claude-plugin']);
const SKIPPED = new Set(['node_modules', '.git']);

/**
 * Searches a tree, but not its links, dependencies, worktrees and nested repositories. It gives
 * each folder's finds by themselves, so that a caller can pause in between.
 */
export function* searchClaudeFolders(disk: Disk, root: string): Generator<string[]> {
  const folders = WANTED.has(disk.path.basename(root)) ? [] : [root];
  for (const folder of folders) {
    const entries = disk.list(folder);
    if (folder !== root && entries.some(({ name }) => name === '.git')) continue;
    const found: string[] = [];
    for (const { name, kind, isLink } of entries) {
      if (kind !== 'folder') continue;
      if (WANTED.has(name)) found.push(disk.path.join(folder, name));
      else if (!isLink && !SKIPPED.has(name)) folders.push(disk.path.join(folder, name));
    }
    yield found;
  }
}
