import { nodeAt } from '../../claude/syntax/tree';
import { stringsOf } from '../../claude/syntax/words';
import { type Fix, type Rule, unsafeFix } from '../rule';
import { setString } from './hook-edits';
import { EXAMPLE_COMMAND } from './own-hooks';
import { consequenceOf, guardedProject, onEachScript, type ScriptUse } from './script-checks';

/** Rewrites the string, in `command` or `args`, that holds the script's path. */
function rewrite(
  { handler, script }: ScriptUse,
  title: string,
  edit: (old: string) => string,
): Fix[] {
  const { node, group } = handler;
  const holder = [nodeAt(node, 'command'), nodeAt(node, 'args')]
    .flatMap(stringsOf)
    .find(({ value }) => value.includes(script.written));
  if (!holder || holder.style === 'block' || edit(holder.value) === holder.value) return [];
  return [unsafeFix(title, group.source, setString(holder, edit(holder.value)))];
}

function anchored({ handler, script: { written } }: ScriptUse, command: string): string {
  const start = command.indexOf(written);
  const quote = command[start - 1];
  if (quote === "'") return command;
  const isQuoted = quote === '"' || nodeAt(handler.node, 'args');
  const folder = isQuoted ? '${CLAUDE_PROJECT_DIR}' : '"$CLAUDE_PROJECT_DIR"';
  return `${command.slice(0, start)}${folder}/${command.slice(start).replace(/^\.\//, '')}`;
}

export const relativeHookPath: Rule = {
  code: 'relative-hook-path',
  severity: 'hint',
  summary: "A hook's script is found only from the project's own folder.",
  explanation: `A hook runs in the current directory, which can change during a session. From anywhere else a relative path finds no script, and a guard then lets calls through.

The fix starts the path with \`"$CLAUDE_PROJECT_DIR"\`. It is unsafe because, in a worktree, the main checkout's script then runs in place of the worktree's.`,
  examples: () => ({
    wrong: guardedProject('./guard.sh'),
    right: guardedProject(),
  }),
  ...onEachScript((use, report) => {
    if (use.fault || use.script.hasFallback || use.script.base !== 'relative') return;
    const title = 'Start the path with `$CLAUDE_PROJECT_DIR`';
    report(
      use.script,
      'This hook fails once the current directory changes. Start the path with `"$CLAUDE_PROJECT_DIR"`.',
      { fixes: () => rewrite(use, title, (command) => anchored(use, command)) },
    );
  }),
};

const VARIABLE_BEFORE_PATH = /(?<=^|\s)\$\{?\w+\}?(?=\/)/;

export const unquotedHookPath: Rule = {
  code: 'unquoted-hook-path',
  severity: 'warning',
  summary: "A variable in the path of a hook's script lacks quotes.",
  explanation: `The shell splits an unquoted \`$CLAUDE_PROJECT_DIR\` at spaces, so the hook fails for anyone whose project lies in a folder such as \`My Projects\`. This is a warning if your own path has a space, and otherwise a hint.

The fix adds the quotes. It is unsafe because a hook that failed then starts to run.`,
  examples: () => ({
    wrong: guardedProject(EXAMPLE_COMMAND.replace(/["']/g, '')),
    right: guardedProject(),
  }),
  ...onEachScript((use, report) => {
    const isSplit = use.fault === 'split';
    if (!use.script.isUnquoted || (use.fault && !isSplit)) return;
    const outcome = isSplit
      ? `The shell splits this path at the space in your folder's name, so ${consequenceOf(use)}.`
      : 'This hook fails wherever the path of the folder has a space.';
    report(use.script, `${outcome} Put the variable in double quotes.`, {
      severity: isSplit ? 'warning' : 'hint',
      fixes: () =>
        rewrite(use, 'Quote the variable', (command) =>
          command.replace(VARIABLE_BEFORE_PATH, '"$&"'),
        ),
    });
  }),
};
