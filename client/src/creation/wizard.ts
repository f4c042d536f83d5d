import { plain, showMessage } from '../messages';
import type { Server } from '../server';
import { create } from './create';
import { Draft } from './draft';
import { closePrompt } from './prompts';
import { stepsOf } from './steps';

/** Gives whether every step has its answer. */
async function askFrom(first: number, draft: Draft, server: Server): Promise<boolean> {
  for (let index = first; ;) {
    const steps = stepsOf(draft);
    const step = steps[index];
    if (!step) return true;
    const frame = { title: 'New Agent', step: index + 1, totalSteps: steps.length };
    const exit = await step(frame, draft, server);
    if (exit === 'cancel') return false;
    index += exit === 'back' ? -1 : 1;
  }
}

export async function newAgent(server: Server, draft = new Draft(), first = 0): Promise<void> {
  if (!(await askFrom(first, draft, server).finally(closePrompt))) return;
  const { folder, answers } = draft;
  const plan = await server.request('planNewAgent', { folder, answers });
  if (!('refusal' in plan) && (await create(server, plan))) {
    if (plan.notes.length > 0) void showMessage('information', plain(plan.notes.join(' ')));
    return;
  }
  const reason = 'refusal' in plan ? plain(plan.refusal) : 'The agent was not created.';
  if (await showMessage('error', reason, 'Change Answers')) {
    await newAgent(server, draft, stepsOf(draft).length - 1);
  }
}
