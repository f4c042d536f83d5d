import type { Disk } from './disk';

const WANTED = new Set(['.claude', '.claude-plugin']);
const SKIPPED = new Set(['node_modules', '.git']);

/** Searches a tree, but not its links, dependencies, worktrees and nested repositories. */
export function findClaudeFolders(disk: Disk, root: string): string[] {
  const found: string[] = [];
  const folders = WANTED.has(disk.path.basename(root)) ? [] : [root];
  for (const folder of folders) {
    const entries = disk.list(folder);
    if (folder !== root && entries.some(({ name }) => name === '.git')) continue;
    for (const { name, kind, isLink } of entries) {
      if (kind !== 'folder') continue;
      if (WANTED.has(name)) found.push(disk.path.join(folder, name));
      else if (!isLink && !SKIPPED.has(name)) folders.push(disk.path.join(folder, name));
    }
  }
  return found;
}
