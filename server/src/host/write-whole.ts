import {
  chmodSync,
  chownSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';

const NEW_FILE_MODE = 0o644;

/**
 * Replaces a file in one step, through any link, and keeps its mode and owner. This is not left to
 * write-file-atomic, which takes the short write of a full disk for a whole one.
 */
export function writeWhole(file: string, text: string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  const target = old ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flag: 'wx', mode: old?.mode ?? NEW_FILE_MODE, flush: true });
    if (old) chmodSync(draft, old.mode);
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
