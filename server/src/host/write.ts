import { isUtf8 } from 'node:buffer';
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { applyEdits, type Change, withLineFeeds } from '../claude/changes';
import type { Host } from '../claude/host';
import { writeWhole } from './write-whole';

function edit(host: Host, change: Change & { kind: 'edit' }): void {
  const bytes = readFileSync(change.file);
  if (!isUtf8(bytes))
    throw new Error('it is not valid UTF-8, so rewriting it would lose characters');
  const text = bytes.toString();
  if (text !== host.readSaved(change.file)?.text)
    throw new Error('it has changed since it was read');
  accessSync(change.file, constants.W_OK);
  writeWhole(change.file, applyEdits(text, change.edits));
}

function makeRoomFor(file: string): void {
  if (lstatSync(file, { throwIfNoEntry: false })) throw new Error(`${file} exists already`);
  mkdirSync(dirname(file), { recursive: true });
}

function reEncode({ file, from }: Change & { kind: 're-encode' }): void {
  const text = new TextDecoder(from, { fatal: true }).decode(readFileSync(file));
  writeWhole(file, withLineFeeds(text));
}

function carryOut(host: Host, change: Change): void {
  const { file } = change;
  switch (change.kind) {
    case 'edit':
      return edit(host, change);
    case 'create':
      makeRoomFor(file);
      return writeWhole(file, change.text);
    case 'move':
      makeRoomFor(change.to);
      return renameSync(file, change.to);
    case 'make-executable': {
      // Whoever may read it may now run it.
      const { mode } = statSync(file);
      return chmodSync(file, mode | ((mode & 0o444) >> 2));
    }
    case 're-encode':
      return reEncode(change);
    case 'delete':
      throw new Error('only an editor, which has a trash, deletes files');
  }
}

/** Carries out a change on the disk. The file is afterwards as it was, or changed in full. */
export function writeChange(host: Host, change: Change): void {
  try {
    carryOut(host, change);
  } catch (cause) {
    throw new Error(`Could not write ${change.file}: ${(cause as Error).message}`, { cause });
  }
}
