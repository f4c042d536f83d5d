// The commands that change files. The server says which ways there are, and the user picks one.
import * as vscode from 'vscode';
import type { AgentRef, Params, Result } from '../../../server/src/protocol';
import { applyChanges, unsavedFiles } from '../apply-changes';
import { isConfirmed, plain, showMessage, withoutIcons } from '../messages';
import type { Server } from '../server';
import { WORDINGS } from './wordings';

type Question = Params<'plans'>;
type Answer = Exclude<Result<'plans'>, { refusal: string }>;
type Plan = Answer['plans'][number];

/** What the user has picked or typed. The changes are asked for afterwards, so they are fresh. */
interface Decision {
  readonly title: string;
  readonly typed?: string;
}

async function askForText(
  server: Server,
  question: Question,
  options: vscode.InputBoxOptions,
): Promise<Decision | undefined> {
  const validateInput = async (text: string): Promise<string | undefined> => {
    const answer = await server.request('plans', { ...question, typed: text.trim() });
    const refusal = 'refusal' in answer ? answer.refusal : answer.plans[0]?.refusal;
    return refusal && plain(refusal);
  };
  const typed = (await vscode.window.showInputBox({ ...options, validateInput }))?.trim();
  return typed === undefined ? undefined : { title: typed, typed };
}

async function decide(
  server: Server,
  question: Question,
  { name, plans }: Answer,
): Promise<Decision | undefined> {
  const { title: titleFor, input, takesOnlyWay } = WORDINGS[question.command];
  const title = titleFor(name);
  if (input && !input.behind) return askForText(server, question, { title, prompt: input.prompt });
  if (takesOnlyWay && plans.length === 1) return plans[0];
  const items = [
    ...plans.map((plan) => ({
      plan,
      label: withoutIcons(plan.title),
      description: withoutIcons(plan.refusal ?? plan.caption ?? ''),
    })),
    ...(input?.behind ? [{ label: input.behind, plan: undefined }] : []),
  ];
  const picked = await vscode.window.showQuickPick(items, { title });
  return picked && (picked.plan ?? askForText(server, question, { title, prompt: input?.prompt }));
}

async function isAgreed({ command, agent }: Question, name: string, plan: Plan): Promise<boolean> {
  const { title, verb = 'Continue', warning } = WORDINGS[command];
  const warned = warning?.(plan.title, unsavedFiles().has(agent.uri));
  const sentences = [...(warned ? [warned] : []), ...(plan.consequences ?? [])];
  return sentences.length === 0 || isConfirmed(`${title(name)}?`, sentences, verb);
}

async function plansFor(server: Server, question: Question): Promise<Answer | undefined> {
  const answer = await server.request('plans', question);
  if (!('refusal' in answer) && answer.plans.length > 0) return answer;
  void showMessage('warning', 'refusal' in answer ? answer.refusal : 'Open a folder first.');
  return undefined;
}

export async function carryOut(
  server: Server,
  command: Question['command'],
  agent: AgentRef,
): Promise<void> {
  const offer = await plansFor(server, { agent, command });
  const decision = offer && (await decide(server, { agent, command }, offer));
  if (!decision) return;
  const freshPlan = async (): Promise<Plan | undefined> => {
    const answer = await plansFor(server, { agent, command, typed: decision.typed });
    const plan = answer?.plans.find(({ title }) => title === decision.title);
    if (!answer || (plan && !plan.refusal)) return plan;
    void showMessage('warning', plan?.refusal ?? 'The files have changed meanwhile. Try again.');
    return undefined;
  };
  const shown = await freshPlan();
  // Files may change while a dialog is open.
  const plan =
    shown && (await isAgreed({ agent, command }, offer.name, shown)) && (await freshPlan());
  if (!plan || !(await applyChanges(server, plan.changes))) return;
  if (plan.note) void showMessage('warning', plan.note);
  if (plan.opens) await vscode.window.showTextDocument(vscode.Uri.parse(plan.opens));
}
