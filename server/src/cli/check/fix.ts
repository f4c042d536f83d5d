import { type Change, editOf, replace } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { ancestors, isInside } from '../../claude/paths';
import { documentAt, isUsersOwn } from '../../claude/workspace/documents';
import { writeChange } from '../../host/write';
import { type Fixed, fixAll } from '../../rules/fix-all';
import { printNote } from '../terminal';
import type { Targets } from './targets';

export interface FixedFile extends Fixed {
  readonly source: SourceFile;
}

/** Works out the fixes of each file. Their texts stand in for the disk afterwards. */
export function planFixes({ workspace, files }: Targets, allowsUnsafe: boolean): FixedFile[] {
  const setText = (path: string, text: string): void => workspace.host.setText(path, text);
  return files.flatMap((path) => {
    const document = documentAt(workspace, path);
    if (!document || !isUsersOwn(document)) return [];
    const fixed = fixAll(workspace, path, { allowsUnsafe, setText });
    return fixed.count > 0 ? { ...fixed, source: document.source } : [];
  });
}

/** A link may lead out of what was checked, so this goes by where a file really is. */
function isUnderRoots({ workspace: { host }, roots }: Targets, file: string): boolean {
  const existing = ancestors(host, file).find((path) => host.kindOf(path)) ?? file;
  return roots.some((root) => isInside(host, host.realPath(root), host.realPath(existing)));
}

export interface Written {
  readonly fixes: number;
  readonly hasFailed: boolean;
}

/** Writes the fixes. A file that cannot be written is named, and does not stop the others. */
export function writeFixes(targets: Targets, allowsUnsafe: boolean): Written {
  const { host } = targets.workspace;
  const attempted = new Map<string, boolean>();
  let fixes = 0;
  let hasFailed = false;

  function write(change: Change): boolean {
    if (!isUnderRoots(targets, change.file)) {
      printNote(`Left ${change.file} alone: it is outside the paths that were checked.`);
      return false;
    }
    try {
      writeChange(host, change);
      return true;
    } catch (error) {
      printNote((error as Error).message);
      hasFailed = true;
      return false;
    }
  }

  /** Several agents may want the same script made executable. */
  function writeOnce(change: Change): boolean {
    const key = JSON.stringify(change);
    if (attempted.has(key)) return false;
    attempted.set(key, write(change));
    return attempted.get(key) === true;
  }

  // A file that has been re-encoded or moved may show further faults.
  for (let mayFindMore = true; mayFindMore;) {
    mayFindMore = false;
    for (const { source, text, otherChanges, count } of planFixes(targets, allowsUnsafe)) {
      host.setText(source.path, undefined);
      const whole = replace({ start: 0, end: source.text.length }, text);
      const isEdited = text !== source.text && writeOnce(editOf(source, whole));
      const others = otherChanges.filter(writeOnce);
      fixes += isEdited ? count - otherChanges.length + others.length : others.length;
      mayFindMore ||= others.length > 0;
    }
    host.refresh(({ question }) => question !== 'claudeFolders');
  }
  return { fixes, hasFailed };
}
