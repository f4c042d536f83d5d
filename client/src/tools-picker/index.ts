import * as vscode from 'vscode';
import type { AgentRef, Result } from '../../../server/src/protocol';
import { agentCommand } from '../agent-command';
import { applyChanges } from '../apply-changes';
import { showMessage, withoutIcons } from '../messages';
import type { Server } from '../server';

type Choice = Extract<Result<'toolChoices'>, { choices: unknown }>['choices'][number];

interface Item extends vscode.QuickPickItem {
  readonly entry?: string;
}

export function toItems(choices: readonly Choice[]): Item[] {
  return choices.flatMap(({ entry, group, summary, caveat, isPicked }, index): Item[] => {
    const item = {
      entry,
      label: withoutIcons(entry),
      description: summary,
      detail: caveat && withoutIcons(caveat.replaceAll('`', '')),
      picked: isPicked,
    };
    const heading = { label: group, kind: vscode.QuickPickItemKind.Separator };
    return choices[index - 1]?.group === group ? [item] : [heading, item];
  });
}

async function chooseTools(server: Server, ref: AgentRef): Promise<unknown> {
  const offer = await server.request('toolChoices', ref);
  if ('refusal' in offer) return void showMessage('warning', offer.refusal);
  const picked = await vscode.window.showQuickPick(toItems(offer.choices), {
    title: `Tools of ${withoutIcons(offer.name)}`,
    placeHolder: 'Pick the tools that this agent needs',
    canPickMany: true,
    matchOnDescription: true,
  });
  if (!picked) return;
  const entries = picked.flatMap(({ entry }) => entry ?? []);
  const changes = await server.request('chooseTools', { ref, entries });
  if ('refusal' in changes) return void showMessage('warning', changes.refusal);
  return applyChanges(server, changes);
}

export function registerToolsPicker(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    agentCommand(server, 'chooseTools', (ref) => chooseTools(server, ref)),
  );
}
