import * as vscode from 'vscode';
import type { AgentRef, Result } from '../../../server/src/protocol';
import { pickAgent } from '../agent-command';
import { showMessage, withoutIcons } from '../messages';
import type { Server } from '../server';

type Run = Result<'agentRuns'>[number];

const NO_RUNS = 'No runs in this project';

class RunItem extends vscode.TreeItem {
  constructor(readonly run: Run) {
    super(run.title);
    this.description = run.caption;
    this.tooltip = run.tooltip;
    this.iconPath = new vscode.ThemeIcon(run.wasBlocked ? 'shield' : 'comment-discussion');
    this.contextValue = 'run';
    this.command = { title: 'Open', command: 'subagentLens.openTranscript', arguments: [{ run }] };
  }
}

/** The rows for an agent's latest runs. It reads their transcripts, so ask only when they show. */
export async function runItems(server: Server, agent: AgentRef): Promise<vscode.TreeItem[]> {
  const runs = await server.request('agentRuns', agent);
  return runs.length > 0 ? runs.map((run) => new RunItem(run)) : [new vscode.TreeItem(NO_RUNS)];
}

async function pickRun(server: Server, command: string): Promise<Run | undefined> {
  const agent = await pickAgent(server, command);
  if (!agent) return undefined;
  const items = (await server.request('agentRuns', agent)).map((run) => ({
    run,
    label: withoutIcons(run.title),
    description: run.caption,
  }));
  const placeHolder = items.length > 0 ? 'Choose a run' : NO_RUNS;
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.run;
}

async function openTranscript({ transcriptUri }: Run): Promise<void> {
  // Unlike `showTextDocument`, this command also opens files that are too large for extensions.
  await vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(transcriptUri));
}

async function copyResumePrompt({ resumePrompt, sessionId }: Run): Promise<void> {
  if (resumePrompt === undefined) {
    void showMessage('information', 'Claude Code cannot resume a run of this built-in agent.');
    return;
  }
  await vscode.env.clipboard.writeText(resumePrompt);
  void showMessage(
    'information',
    `Copied. Paste it into the session that started the run: claude --resume ${sessionId}`,
  );
}

export function registerRuns(context: vscode.ExtensionContext, server: Server): void {
  for (const [name, act] of Object.entries({ openTranscript, copyResumePrompt })) {
    const handle = async (row?: { run?: Run }): Promise<void> => {
      const run = row?.run ?? (await pickRun(server, name));
      if (run) await act(run);
    };
    context.subscriptions.push(vscode.commands.registerCommand(`subagentLens.${name}`, handle));
  }
}
