import { replace } from '../../claude/changes';
import { nearMiss } from '../../claude/near-miss';
import { projectFolders } from '../../claude/session';
import { textOf } from '../../claude/syntax/lines';
import { fileFix } from '../fixes';
import { type Fix, type Rule, unsafeFix } from '../rule';
import { EXAMPLE_COMMAND, EXAMPLE_SCRIPT } from './own-hooks';
import {
  consequenceOf,
  guardedProject,
  onEachScript,
  scriptName,
  type ScriptUse,
  severityOf,
} from './script-checks';

function respellings({ session: { host }, handler, script }: ScriptUse): Fix[] {
  const { source } = handler.group;
  const name = host.path.basename(script.path);
  // Only a plain name can go into a command, and into YAML, as it is.
  const siblings = host
    .list(host.path.dirname(script.path))
    .filter((entry) => entry.kind === 'file' && /^[\w.-]+$/.test(entry.name));
  const meant = nearMiss(
    name,
    siblings.map((entry) => entry.name),
  );
  const span = { start: script.end - name.length, end: script.end };
  if (!meant || textOf(source.text, span) !== name) return [];
  return [unsafeFix(`Change to \`${meant}\``, source, replace(span, meant))];
}

function whyMissing(use: ScriptUse): string {
  const { session, script } = use;
  const outcome = consequenceOf(use);
  if (use.fault === 'folder')
    return `${scriptName(use)} is a folder, so ${outcome}. Write the path of a script.`;
  if (script.base === 'plugin') {
    return `\`CLAUDE_PLUGIN_ROOT\` is set only for a plugin's hooks, so ${outcome}. Start the path with \`$CLAUDE_PROJECT_DIR\`.`;
  }
  const { host } = session;
  const isAbove =
    (script.base === 'project' || script.base === 'relative') &&
    projectFolders(session).some((folder) => host.kindOf(host.path.join(folder, script.written)));
  return isAbove
    ? `The path starts where Claude Code does, and ${scriptName(use)} is only in a folder above, so ${outcome}. Correct the path.`
    : `${scriptName(use)} does not exist, so ${outcome}. Create the script, or correct its path.`;
}

export const missingHookScript: Rule = {
  code: 'missing-hook-script',
  severity: 'error',
  summary: "A hook's script does not exist.",
  explanation: `A hook that cannot start counts as failed, and Claude Code goes on with the call unless the hook has \`onFailure: block\`.

The script is the first word of the command, or the file given to an interpreter such as \`node\` or \`python3\`, also inside \`bash -c '…'\`. Its path may start with \`$CLAUDE_PROJECT_DIR\`, \`$HOME\` or \`~\`, and must not lead to a folder. The way from there to the repository's root, as the guards that Subagent Lens writes have it, is followed too. A command that depends on anything else is not judged. This rule and the others on scripts also check \`SubagentStart\` and \`SubagentStop\` in settings.

If a file beside it has nearly that name, the fix points the hook there. It is unsafe because that file then runs.`,
  examples: () => ({
    wrong: guardedProject(EXAMPLE_COMMAND.replace('guard', 'gaurd')),
    right: guardedProject(),
  }),
  ...onEachScript((use, report) => {
    if (use.fault !== 'missing' && use.fault !== 'folder') return;
    report(use.script, whyMissing(use), {
      severity: severityOf(use),
      fixes: () => respellings(use),
    });
  }),
};

export const hookScriptNotExecutable: Rule = {
  code: 'hook-script-not-executable',
  severity: 'error',
  summary: "A hook's script lacks the right to be run.",
  explanation: `On Linux and macOS, a script that is the command itself must be executable. Otherwise the hook fails, and Claude Code goes on with the call unless the hook has \`onFailure: block\`.

The fix does what \`chmod +x\` does, and is unsafe because the script then runs. Commit the new mode, so that others get it. In the wrong example, \`guard.sh\` is not executable.`,
  examples: () => ({
    wrong: guardedProject(),
    right: guardedProject(),
  }),
  ...onEachScript((use, report) => {
    if (use.fault !== 'not-executable') return;
    const message = `${scriptName(use)} is not executable, so ${consequenceOf(use)}. Run \`chmod +x\` on it.`;

    report(use.script, message, {
      severity: severityOf(use),
      fixes: () =>
        fileFix('Make the script executable', { kind: 'make-executable', file: use.script.path }),
    });
  }),
};

export const crlfHookScript: Rule = {
  code: 'crlf-hook-script',
  severity: 'error',
  summary: "A hook's script has Windows line endings.",
  explanation: `On Linux and macOS, the carriage return at the end of \`#!/bin/sh\` becomes part of the interpreter's name. The hook fails, and Claude Code goes on with the call unless the hook has \`onFailure: block\`. A script that is given to \`bash\` or \`sh\` does start, but the carriage return joins the last word of each line. In Bash, even \`exit 0\` then fails.

The fix saves the script with line feeds, and is unsafe because the script then runs. \`*.sh text eol=lf\` in \`.gitattributes\` keeps it that way. In the wrong example, the lines of \`guard.sh\` end in CRLF.`,
  examples: () => ({
    wrong: guardedProject(EXAMPLE_COMMAND, EXAMPLE_SCRIPT.replaceAll('\n', '\r\n')),
    right: guardedProject(),
  }),
  ...onEachScript((use, report) => {
    if (use.fault !== 'crlf') return;
    const problem = use.script.interpreter
      ? `The lines of ${scriptName(use)} end in CRLF, so the shell misreads them and this hook does not work as written.`
      : `The \`#!\` line of ${scriptName(use)} ends in CRLF, so ${consequenceOf(use)}.`;
    const message = `${problem} Save the script with LF line endings.`;

    report(use.script, message, {
      severity: severityOf(use),
      fixes: () =>
        fileFix('Save the script with LF line endings', {
          kind: 're-encode',
          file: use.script.path,
          from: 'utf-8',
        }),
    });
  }),
};
