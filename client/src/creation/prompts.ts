// Quick picks and input boxes with a step count and a Back button.
import * as vscode from 'vscode';
import type { Result } from '../../../server/src/protocol';
import { plain, withoutIcons } from '../messages';

/** The user went back, or gave up. */
export type Exit = 'back' | 'cancel';
export type Outcome<Value> = { readonly value: Value } | Exit;

export interface Frame {
  readonly title: string;
  readonly step: number;
  readonly totalSteps: number;
}

export interface Choice<Value> {
  readonly label: string;
  readonly description?: string;
  readonly value: Value;
}

export type Objection = Result<'checkName'>;

/** It stays until the next prompt replaces it, so that nothing flickers between steps. */
let answered: vscode.QuickInput | undefined;

export function closePrompt(): void {
  answered?.dispose();
  answered = undefined;
}

function show<Value>(
  input: vscode.QuickPick<vscode.QuickPickItem> | vscode.InputBox,
  frame: Frame,
  accept: () => Promise<{ value: Value } | undefined> | { value: Value } | undefined,
): Promise<Outcome<Value>> {
  Object.assign(input, frame);
  input.buttons = frame.step > 1 ? [vscode.QuickInputButtons.Back] : [];
  input.ignoreFocusOut = true;
  return new Promise((resolve) => {
    function finish(outcome: Outcome<Value>): void {
      answered = input;
      resolve(outcome);
    }
    input.onDidTriggerButton(() => finish('back'));
    input.onDidAccept(async () => {
      const answer = await accept();
      if (answer) finish(answer);
    });
    input.onDidHide(() => {
      resolve('cancel');
      input.dispose();
    });
    input.show();
    closePrompt();
  });
}

export function pickOne<Value>(
  frame: Frame,
  placeholder: string,
  choices: readonly Choice<Value>[],
  isCurrent?: (value: Value) => boolean,
): Promise<Outcome<Value>> {
  const pick = vscode.window.createQuickPick<Choice<Value>>();
  pick.placeholder = placeholder;
  pick.matchOnDescription = true;
  pick.items = choices.map(({ label, description = '', value }) => ({
    label: withoutIcons(label),
    description: withoutIcons(description),
    value,
  }));
  const current = pick.items.find(({ value }) => isCurrent?.(value));
  if (current) pick.activeItems = [current];
  return show(pick, frame, () => pick.selectedItems[0]);
}

export function pickMany<Item extends vscode.QuickPickItem>(
  frame: Frame,
  placeholder: string,
  items: readonly Item[],
): Promise<Outcome<readonly Item[]>> {
  const pick = vscode.window.createQuickPick<Item>();
  Object.assign(pick, { placeholder, items, canSelectMany: true, matchOnDescription: true });
  pick.selectedItems = items.filter(({ picked }) => picked);
  return show(pick, frame, () => ({ value: pick.selectedItems }));
}

export interface TextQuestion {
  readonly prompt: string;
  readonly value: string;
  /** Gets each text as it is typed. */
  readonly check: (text: string) => Promise<Objection> | Objection;
  /** The last word on an accepted text, with a token that fires when the user leaves. */
  readonly confirm?: (text: string, token: vscode.CancellationToken) => Promise<Objection>;
  /** Replaces the prompt while `confirm` runs. */
  readonly progress?: string;
}

function messageOf({ refusal, warning }: Objection): vscode.InputBox['validationMessage'] {
  if (refusal) return plain(refusal);
  return (
    warning && { message: plain(warning), severity: vscode.InputBoxValidationSeverity.Warning }
  );
}

export async function askText(frame: Frame, question: TextQuestion): Promise<Outcome<string>> {
  const { prompt, value, check, confirm, progress } = question;
  const box = Object.assign(vscode.window.createInputBox(), { prompt, value });
  const left = new vscode.CancellationTokenSource();
  async function passes(judge: TextQuestion['check']): Promise<boolean> {
    const typed = box.value;
    const objection = await judge(typed.trim());
    if (left.token.isCancellationRequested || box.value !== typed) return false;
    box.validationMessage = messageOf(objection);
    return !objection.refusal;
  }
  async function isConfirmed(): Promise<boolean> {
    if (!confirm) return true;
    Object.assign(box, { busy: true, prompt: progress });
    return passes((text) => confirm(text, left.token)).finally(() =>
      Object.assign(box, { busy: false, prompt }),
    );
  }
  box.onDidChangeValue(() => passes(check));
  if (value !== '') void passes(check);
  const outcome = await show(box, frame, async () => {
    const isAccepted = !box.busy && (await passes(check)) && (await isConfirmed());
    return isAccepted ? { value: box.value.trim() } : undefined;
  });
  left.cancel();
  return outcome;
}
