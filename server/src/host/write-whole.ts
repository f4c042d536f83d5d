import fs from 'node:fs';

/**
 * Replaces a file in one step, through any link, and keeps its mode and owner. This is not left to
 * write-file-atomic, which takes the short write of a full disk for a whole one.
 */
export function writeWhole(file: string, text: string, newFileMode = 0o644): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(draft, text, { flag: 'wx', mode: old?.mode ?? newFileMode, flush: true });
    if (old) fs.chmodSync(draft, old.mode);
    if (old && process.getuid?.() === 0) fs.chownSync(draft, old.uid, old.gid);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
