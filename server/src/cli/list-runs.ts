import { displayPath } from '../claude/paths';
import type { Run } from '../claude/runs/run';
import { detailsOf, resumePromptOf, startOf, titleOf } from '../claude/runs/wording';
import type { Session } from '../claude/session';
import { startSession } from '../claude/workspace/sessions';
import { RunReader } from '../host/transcripts';
import { table } from './preview/layout';
import { print, printable, printJson, printNote } from './terminal';
import { findAgent, openWorkspace } from './workspace-options';

export interface RunsOptions {
  readonly cwd?: string;
  readonly limit: number;
  readonly json?: boolean;
}

function describeRun({ host, cwd }: Session, run: Run): string {
  const details = [
    ...detailsOf(run),
    ['ID', `${run.id}, in the session ${run.sessionId}`],
    ['Transcript', displayPath(host, cwd, run.transcript)],
  ];
  return [
    `${startOf(run)}  ${run.agent ?? 'unknown agent'}  ${titleOf(run)}`,
    ...table(details),
  ].join('\n');
}

export async function listRuns(name: string | undefined, options: RunsOptions): Promise<void> {
  const workspace = openWorkspace(options);
  const session = startSession(workspace);
  const reader = new RunReader();
  // The runs of an agent outlive its file, so the name is first taken as it is.
  let runs = await reader.runsOf(session, name, options.limit);
  if (name !== undefined && runs.length === 0) {
    runs = await reader.runsOf(session, findAgent(workspace, name).name, options.limit);
  }

  if (options.json) {
    printJson({ runs: runs.map((run) => ({ ...run, resumePrompt: resumePromptOf(run) ?? null })) });
  } else if (runs.length === 0) printNote('Claude Code has no transcript of such a run here.');
  else print(printable(runs.map((run) => describeRun(session, run)).join('\n\n')));
  if (runs.length === options.limit) printNote('There may be older runs: raise --limit.');
}
