import {
  accessSync,
  constants,
  type Dirent,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import path from 'node:path';
import type { EntryKind, FolderEntry, Paths, SourceFile } from '../claude/host';
import { sizeRefusal } from '../claude/limits';

export type Content = Pick<SourceFile, 'text' | 'refusal'>;

/** A file system as it is right now. No answer is kept, and none throws. */
export interface Disk {
  readonly path: Paths;
  read(path: string): Content | undefined;
  kindOf(path: string): EntryKind | undefined;
  isExecutable(path: string): boolean;
  list(folder: string): FolderEntry[];
  realPath(path: string): string;
}

function orElse<Result>(attempt: () => Result, fallback: Result): Result {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

const statOf = (file: string): Stats | undefined =>
  orElse(() => statSync(file, { throwIfNoEntry: false }), undefined);

const kindIn = (entry: Stats | Dirent): EntryKind =>
  entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other';

function kindOf(file: string): EntryKind | undefined {
  const stats = statOf(file);
  return stats && kindIn(stats);
}

function read(file: string): Content | undefined {
  const stats = statOf(file);
  if (!stats || stats.isDirectory()) return undefined;
  // Reading a pipe or a device would never end.
  const refusal = stats.isFile() ? sizeRefusal(file, stats.size) : 'it is not a regular file';
  if (refusal) return { text: '', refusal };
  try {
    return { text: readFileSync(file, 'utf8') };
  } catch (error) {
    return {
      text: '',
      refusal: `it cannot be opened (${String((error as NodeJS.ErrnoException).code)})`,
    };
  }
}

function list(folder: string): FolderEntry[] {
  return orElse(() => readdirSync(folder, { withFileTypes: true }), [])
    .flatMap((entry) => {
      const isLink = entry.isSymbolicLink();
      const kind = isLink ? kindOf(path.join(folder, entry.name)) : kindIn(entry);
      return kind ? { name: entry.name, kind, isLink } : [];
    })
    .sort((one, other) => (one.name < other.name ? -1 : 1));
}

/** Whether it is a folder that this user may not look into, and that so seems empty. */
export function isLocked(folder: string): boolean {
  const mayEnter = (): boolean => {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return true;
  };
  return kindOf(folder) === 'folder' && !orElse(mayEnter, false);
}

export const realDisk: Disk = {
  path,
  read,
  kindOf,
  list,
  isExecutable: (file) => ((statOf(file)?.mode ?? 0) & 0o111) !== 0,
  realPath: (file) => orElse(() => realpathSync.native(file), file),
};
