// Finds the script that a command starts, without running anything.
import { parse } from 'shell-quote';

/** Stands on both sides of a variable's name, since no path can hold it. */
export const MARK = '\0';

export interface ScriptWord {
  /** With each variable between two marks. */
  readonly word: string;
  /** Absent where the script is itself the program. */
  readonly interpreter: string | undefined;
}

const INTERPRETER = /^(sh|bash|zsh|dash|node|python[\d.]*|ruby|perl|php|pwsh|tsx|bun|uv|deno)$/;
/** These take a subcommand before the script. */
const RUNNERS = ['uv', 'deno', 'bun'];
/** Options that take no value, and leave the next word a script. */
const PLAIN_OPTION = /^(-u|-File|-NoProfile|--no-warnings|--script|--quiet|--allow-[a-z]+)$/;
/** For other interpreters, `-e` brings the program as text. */
const SHELL_OPTION = /^-[eux]+$/;
const ASSIGNMENT = /^\w+=/;

/** What only finds the interpreter that follows it, as in `npx tsx` or `uv run python`. */
const LAUNCHER = /^(?:npx(?: -y)?|(?:uv|poetry|pipenv) run|pnpm exec) (?=(?:tsx|python[\d.]*) )/;
const TO_PROJECT = /^cd "\$(?:CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR\})" && /;

/**
 * The repository's root with its closing slash, for a path in double quotes. Claude Code has no
 * variable for it. Where git fails, this is the start folder. PowerShell reads it the same way.
 */
export const REPOSITORY_PREFIX =
  '${CLAUDE_PROJECT_DIR}/$(git -C "${CLAUDE_PROJECT_DIR}" rev-parse --show-cdup)';
/** Stands for that in a word. No variable can have this name. */
export const REPOSITORY = 'the-repository';

const marked = (name: string): string => MARK + name + MARK;

const QUOTED_TILDE = /["'\\]~\//;

const IN_SHELL = /^(?:\S*\/)?(?:ba|z|da)?sh -c '([^']*)'$/;

/** What `bash -c '…'` runs, or else the command itself. Between other quotes, two shells have a say. */
export const innerCommand = (command: string): string =>
  IN_SHELL.exec(command.trim())?.[1] ?? command;

/** The words of the first command, which is the only one that is sure to run. */
export function shellWords(command: string): string[] {
  const [line = ''] = command.trim().split('\n');
  const plain = line
    .replace(TO_PROJECT, '')
    .replace(LAUNCHER, '')
    .replace(`"${REPOSITORY_PREFIX}`, `"${marked(REPOSITORY)}/`);
  const words: string[] = [];
  try {
    for (const entry of parse(plain, marked)) {
      if (typeof entry !== 'string') break;
      // The shell takes `~` for the home folder only outside quotes.
      const isHome = entry.startsWith('~/') && !QUOTED_TILDE.test(line);
      words.push(isHome ? marked('~') + entry.slice(1) : entry);
    }
  } catch {
    // A half-typed `${`.
    return [];
  }
  return words;
}

/** Whether the command first goes to the project's folder, from which its relative paths then start. */
export const startsInProject = (command: string): boolean => TO_PROJECT.test(command.trim());

/** A variable that Claude Code itself fills in, or respells for PowerShell. */
export const CLAUDES_VARIABLE = /\$\{(CLAUDE_\w+)\}/g;

/** Without a shell, Claude Code itself fills in its own variables, if they are in braces. */
export function directWords(words: readonly string[]): string[] {
  return words.map((word) => word.replace(CLAUDES_VARIABLE, (_, name: string) => marked(name)));
}

const WRAPPER = /^(exec|(\/usr\/bin\/)?env)$/;
const SHELL = /^(ba|z|da)?sh$/;

export const isShell = (interpreter: string): boolean => SHELL.test(interpreter);

export function scriptWordOf(words: readonly string[]): ScriptWord | undefined {
  const start = words.findIndex((word) => !ASSIGNMENT.test(word) && !WRAPPER.test(word));
  const [program, ...rest] = start < 0 ? [] : words.slice(start);
  if (program === undefined) return undefined;
  const name = program.slice(program.lastIndexOf('/') + 1);
  if (!INTERPRETER.test(name)) {
    // A bare name is looked up in PATH, which differs from machine to machine.
    return program.includes('/') ? { word: program, interpreter: undefined } : undefined;
  }
  const args = RUNNERS.includes(name) && rest[0] === 'run' ? rest.slice(1) : rest;
  const inShell = isShell(name);
  const word = args.find((arg) => !PLAIN_OPTION.test(arg) && !(inShell && SHELL_OPTION.test(arg)));
  // Without an extension, an interpreter may add one, or take the word for a package's script.
  const isFile = word && (inShell ? word.includes('/') || word.includes('.') : /\.\w+$/.test(word));
  return isFile && !word.startsWith('-') ? { word, interpreter: name } : undefined;
}
