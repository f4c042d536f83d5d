// A project in memory, from marked-up text: `‸` is the cursor, and `«…»` marks a span.
import { posix, win32 } from 'node:path';
import { applyEdits, withLineFeeds } from '../../server/src/claude/changes';
import { documentAt } from '../../server/src/claude/workspace/documents';
import { documentsOf } from '../../server/src/claude/workspace/inventory';
import { startSession } from '../../server/src/claude/workspace/sessions';
import { TrackingHost } from '../../server/src/host/tracking-host';
import { findingsOf } from '../../server/src/rules/check';
import { fixAll } from '../../server/src/rules/fix-all';
import { memoryDisk } from './memory-disk';

export { exampleAgent as agentText } from '../../server/src/rules/rule';

/** Where a project of one text keeps it. */
export const AGENT = '.claude/agents/reviewer.md';

export function unmark(marked: string) {
  const spans = [];
  let [text, cursor, start] = ['', undefined, 0];
  for (const piece of marked.split(/([‸«»])/)) {
    if (piece === '‸') cursor = text.length;
    else if (piece === '«') start = text.length;
    else if (piece === '»') spans.push({ start, end: text.length });
    else text += piece;
  }
  return { text, cursor, spans };
}

/**
 * Takes an agent's text, or texts by path: from the root of a git repository, from `~/`, or
 * absolute. A text that starts with `#!` is executable, unless `notExecutable` lists it.
 */
export function project(given: string | Record<string, string>, options = {}) {
  const {
    platform = 'linux',
    env = {},
    cwd = '.',
    isProjectOnly = false,
    notExecutable = [],
  } = options;
  const paths = platform === 'win32' ? win32 : posix;
  const [root, home] =
    platform === 'win32' ? ['C:\\project', 'C:\\Users\\me'] : ['/project', '/home/me'];
  const pathOf = (name) =>
    name.startsWith('~/') ? paths.join(home, name.slice(2)) : paths.resolve(root, name);

  const files = new Map([[pathOf('.git/HEAD'), '']]);
  const executables = new Set();
  const marks = [];
  let cursor;
  for (const [name, marked] of Object.entries(
    typeof given === 'string' ? { [AGENT]: given } : given,
  )) {
    const file = pathOf(name);
    const { text, cursor: offset, spans } = unmark(marked);
    files.set(file, text);
    marks.push(...spans.map((span) => ({ file, ...span })));
    if (offset !== undefined) cursor = { file, offset };
    if (text.startsWith('#!') && !notExecutable.includes(name)) executables.add(file);
  }

  const host = new TrackingHost({
    disk: memoryDisk(paths, files, executables),
    platform,
    home,
    env,
  });
  const workspace = { host, root: pathOf(cwd), platform, isProjectOnly, looseFiles: [] };
  const document = (name = cursor?.file ?? AGENT) => documentAt(workspace, pathOf(name));

  function apply(changes) {
    for (const change of changes) {
      const { kind, file } = change;
      const inside = [...files].filter(
        ([name]) => name === file || name.startsWith(file + paths.sep),
      );
      if (kind === 'edit') files.set(file, applyEdits(files.get(file), change.edits));
      if (kind === 'create') files.set(file, change.text);
      if (kind === 'make-executable') executables.add(file);
      if (kind === 're-encode') files.set(file, withLineFeeds(files.get(file)));
      if (kind === 'move' || kind === 'delete') inside.forEach(([name]) => files.delete(name));
      if (kind === 'move')
        inside.forEach(([name, text]) => files.set(change.to + name.slice(file.length), text));
    }
    host.refresh();
  }

  function write(name, text) {
    apply([{ kind: text === undefined ? 'delete' : 'create', file: pathOf(name), text }]);
  }

  return {
    host,
    workspace,
    session: startSession(workspace),
    /** `{ file, offset }` of the `‸`. */
    cursor,
    /** `{ file, start, end }` of each `«…»`. */
    marks,
    pathOf,
    /** By default the file with the cursor, or the only text. */
    document,
    agent: (name?) => document(name).agent,
    text: (name = cursor?.file ?? AGENT) => files.get(pathOf(name)),
    /** Of one file, or of all. Each has the `text` that it points at. */
    findings: (name?) =>
      (name ? [document(name)] : documentsOf(workspace)).flatMap(findingsOf).map((finding) => ({
        ...finding,
        text: finding.source.text.slice(finding.start, finding.end),
      })),
    apply,
    /** Saves a file, or without a text deletes it. */
    write,
    /** As `check --fix` does. Gives the text that results. */
    fixAll(name = AGENT, { allowsUnsafe = false } = {}) {
      const fixed = fixAll(workspace, pathOf(name), { allowsUnsafe, setText: write });
      apply(fixed.otherChanges);
      return fixed.text;
    },
  };
}
