import type { Plugin } from '../plugins/plugins';
import { projectRoot, type Session } from '../session';
import { nodeAt, type Span, stringAt } from '../syntax/tree';
import { locateWords, stringsOf, wordOf } from '../syntax/words';
import {
  directWords,
  innerCommand,
  isShell,
  MARK,
  REPOSITORY,
  scriptWordOf,
  shellWords,
  startsInProject,
} from './command-line';
import { commandWords, type HookHandler } from './hooks';

/** The file that a command hook runs. Its span is the path as written, after any variable. */
export interface HookScript extends Span {
  readonly path: string;
  /** The part of the path that is written out. */
  readonly written: string;
  /** What the path starts from. */
  readonly base: 'project' | 'repository' | 'plugin' | 'home' | 'relative' | 'absolute';
  /** Absent where the script is itself the program, and so must be executable. */
  readonly interpreter: string | undefined;
  /** A variable outside quotes, whose value the shell splits at spaces. */
  readonly isUnquoted: boolean;
  /** The command goes on with `||`, so its author has provided for a failure. */
  readonly hasFallback: boolean;
}

/** Why a script cannot start, each as a clause. */
export const SCRIPT_FAULTS = {
  missing: 'its script does not exist',
  folder: 'its script is a folder',
  'not-executable': 'its script is not executable',
  split: 'the shell splits the path of its script at a space',
  crlf: "its script's first line ends in CRLF",
} as const;

export type ScriptFault = keyof typeof SCRIPT_FAULTS;

const BASES = new Map<string, HookScript['base']>([
  ['CLAUDE_PROJECT_DIR', 'project'],
  [REPOSITORY, 'repository'],
  ['CLAUDE_PLUGIN_ROOT', 'plugin'],
  ['HOME', 'home'],
  ['~', 'home'],
]);

/** What only a running shell, or Windows, could make sense of. */
const DYNAMIC = /[$`%{}[\]\\]|^~|^\w\w+:/;

function folderOf(session: Session, base: HookScript['base'], plugin?: Plugin): string | undefined {
  // Outside a plugin the variable is empty. A collection may be meant for one.
  if (base === 'plugin') return plugin?.root ?? (session.collection ? undefined : '/');
  if (base === 'repository') return projectRoot(session);
  if (base !== 'home') return session.cwd;
  return session.workspace.isProjectOnly ? undefined : session.host.home;
}

function spanOf({ group, node }: HookHandler, written: string): Span {
  const values = [...stringsOf(nodeAt(node, 'command')), ...stringsOf(nodeAt(node, 'args'))];
  const within = wordOf(values.find(({ value }) => value.includes(written))) ?? node;
  const [{ start, end } = within] = locateWords(group.source.text, within, [written]);
  return { start, end };
}

const DRIVE = /^\w:/;

/** The script of a command hook, unless only running the command could tell. */
export function scriptOf(
  session: Session,
  handler: HookHandler,
  plugin?: Plugin,
): HookScript | undefined {
  const { node, type } = handler;
  const hasShell = !nodeAt(node, 'args');
  const whole = stringAt(node, 'command') ?? '';
  const command = hasShell ? innerCommand(whole) : whole;
  if (type !== 'command' || !command || stringAt(node, 'shell') === 'powershell') return undefined;
  const found = scriptWordOf(hasShell ? shellWords(command) : directWords(commandWords(node)));
  if (!found) return undefined;

  const [before = '', variable, after = '', ...more] = found.word.split(MARK);
  if (variable !== undefined && (before || !after.startsWith('/') || more.length > 0)) {
    return undefined;
  }
  const { path } = session.host;
  const written = variable === undefined ? before : after.slice(1);
  const relativeBase = startsInProject(command) ? 'project' : 'relative';
  const plainBase = path.isAbsolute(written) ? 'absolute' : relativeBase;
  const base = variable === undefined ? plainBase : BASES.get(variable);
  const folder = base && folderOf(session, base, plugin);
  if (!base || folder === undefined || DYNAMIC.test(written)) return undefined;
  // Escapes or quotes inside it, or a drive's letter, leave the path to the system at hand.
  const isAsWritten = commandWords(node).some((word) => word.includes(written));
  const isOfOtherSystem =
    base === 'absolute' ? session.workspace.platform === 'win32' : DRIVE.test(written);
  if (!isAsWritten || isOfOtherSystem) return undefined;
  return {
    ...spanOf(handler, written),
    path: base === 'absolute' ? path.resolve(written) : path.join(folder, written),
    written,
    base,
    interpreter: found.interpreter,
    isUnquoted: hasShell && new RegExp(`(^|\\s)\\$\\{?${variable}\\b`).test(command),
    hasFallback: hasShell && command.includes('||'),
  };
}

const FIRST_LINE_WITH_CRLF = /^[^\n]*\r\n/;
const SHEBANG_WITH_CRLF = /^#![^\n]*\r\n/;

export function scriptFaultOf(session: Session, script: HookScript): ScriptFault | undefined {
  const { host, workspace } = session;
  const { path, interpreter, hasFallback } = script;
  const kind = host.kindOf(path);
  if (kind === undefined) return hasFallback ? undefined : 'missing';
  // Node and Python can run a folder, and do not mind CRLF.
  const isTolerant = interpreter !== undefined && !isShell(interpreter);
  if (kind === 'folder') return hasFallback || isTolerant ? undefined : 'folder';
  if (script.isUnquoted && path.slice(0, -script.written.length).includes(' ')) return 'split';
  if (isTolerant || workspace.platform === 'win32') return undefined;
  if (!interpreter && host.platform !== 'win32' && !host.isExecutable(path))
    return 'not-executable';
  const harmful = interpreter ? FIRST_LINE_WITH_CRLF : SHEBANG_WITH_CRLF;
  return harmful.test(host.readSaved(path)?.text ?? '') ? 'crlf' : undefined;
}
