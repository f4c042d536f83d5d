import type { Disk } from './disk';

/** What Claude Code keeps out of version control. */
const PRIVATE_NAMES = ['settings.local.json', 'CLAUDE.local.md', 'agent-memory-local'];

/** A project as all who check it out have it: nothing around it, nothing private, no CRLF. */
export function sharedDisk(disk: Disk, root: string): Disk {
  const { path: paths } = disk;
  const isShared = (path: string): boolean => {
    const relative = paths.relative(root, path);
    const names = relative.split(paths.sep);
    const isOutside = names[0] === '..' || paths.isAbsolute(relative);
    return !isOutside && !names.some((name) => PRIVATE_NAMES.includes(name));
  };
  return {
    ...disk,
    read(path) {
      const content = isShared(path) ? disk.read(path) : undefined;
      return content && { ...content, text: content.text.replaceAll('\r\n', '\n') };
    },
    kindOf: (path) => (isShared(path) ? disk.kindOf(path) : undefined),
    list: (folder) => (isShared(folder) ? disk.list(folder) : []),
  };
}
