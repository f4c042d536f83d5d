import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { documentAt } from '../../server/src/claude/workspace/documents';
import { findingsOf } from '../../server/src/rules/check';
import { readRecordings } from './fixtures';
import { layOut } from './lay-out';
import { workspaceOf } from './prediction';

/** The codes of the errors and warnings in each file, when it is given to `check`. */
function alarmsIn(recording, names) {
  const place = layOut(recording);
  onTestFinished(place.remove);
  const workspace = workspaceOf(place);
  return names.map((name) => {
    const file = join(place.root, name);
    // `check` takes a file that Claude Code would not find as part of a collection.
    const document =
      documentAt(workspace, file) ?? documentAt({ ...workspace, looseFiles: [file] }, file);
    const codes = (document ? findingsOf(document) : [])
      .filter(({ severity }) => severity === 'error' || severity === 'warning')
      .map(({ code }) => code);
    return { name, codes };
  });
}

const labelled = (label) =>
  readRecordings().filter((recording) => recording.expect?.[label]?.length);

describe.skipIf(process.platform === 'win32')('findings', () => {
  it.each(labelled('flagged'))('$id: each faulty file gets an error or a warning', (recording) => {
    const alarms = alarmsIn(recording, recording.expect.flagged);
    expect(alarms.filter(({ codes }) => codes.length === 0)).toEqual([]);
  });

  it.each(labelled('clean'))('$id: no sound file gets one', (recording) => {
    const alarms = alarmsIn(recording, recording.expect.clean);
    expect(alarms.filter(({ codes }) => codes.length > 0)).toEqual([]);
  });
});
