import * as vscode from 'vscode';
import type { AgentRef, Result } from '../../../server/src/protocol';
import { agentCommand } from '../agent-command';
import { isConfirmed, showMessage } from '../messages';
import type { Server } from '../server';
import { type Sample, Samples } from './samples';

type Verdict = Result<'runTrial'>;

// The detail of a modal dialog is plain text, so commands and their output stay as they are.
const isAgreed = (commands: string): Promise<boolean> =>
  isConfirmed('Run these hooks? The call itself is not run.', [commands], 'Run');

async function trySample(server: Server, ref: AgentRef, sample: Sample): Promise<Verdict> {
  const plan = await server.request('planTrial', { ref, ...sample });
  if ('refusal' in plan) throw new Error(plan.refusal);
  if (plan.commands && !(await isAgreed(plan.commands))) return null;
  return vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: 'Running hooks…', cancellable: true },
    (_progress, token) => server.request('runTrial', { ref, ...sample, ...plan }, token),
  );
}

async function wantsAnother({
  outcome,
  headline,
  explanation,
}: NonNullable<Verdict>): Promise<boolean> {
  const { showInformationMessage, showWarningMessage } = vscode.window;
  const show = ['blocked', 'allowed'].includes(outcome)
    ? showInformationMessage
    : showWarningMessage;
  const [again, close] = [{ title: 'Try Another' }, { title: 'Close', isCloseAffordance: true }];
  return (await show(headline, { modal: true, detail: explanation }, again, close)) === again;
}

export function registerGuards(context: vscode.ExtensionContext, server: Server): void {
  const samples = new Samples(server, context.workspaceState);

  async function tryHook(ref: AgentRef, matcher?: string): Promise<void> {
    if (!vscode.workspace.isTrusted) {
      void showMessage('warning', 'Trust this workspace first: trying a hook runs its programs.');
      return;
    }
    const sample = await samples.ask(ref, matcher);
    const verdict = sample && (await trySample(server, ref, sample));
    if (verdict && (await wantsAnother(verdict))) await tryHook(ref, matcher);
  }

  context.subscriptions.push(agentCommand(server, 'tryHook', tryHook));
}
