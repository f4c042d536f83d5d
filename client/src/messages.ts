import * as vscode from 'vscode';

const ZERO_WIDTH_SPACE = '\u200b';

/** For labels and quick picks, where VS Code would draw `$(name)` as an icon. */
export const withoutIcons = (text: string): string =>
  text.replaceAll('$(', `$${ZERO_WIDTH_SPACE}(`);

/** For notifications and input boxes, where `[text](command:…)` would be a link that runs it. */
export const withoutLinks = (text: string): string =>
  text.replaceAll('](', `]${ZERO_WIDTH_SPACE}(`);

/** The server's wording, for where VS Code shows no Markdown. */
export const plain = (text: string): string =>
  withoutLinks(withoutIcons(text.replaceAll('`', '"')));

/** Asks in a dialog, whose detail is plain text. */
export async function isConfirmed(
  question: string,
  sentences: readonly string[],
  verb: string,
): Promise<boolean> {
  const options = { modal: true, detail: sentences.join('\n\n') };
  return (await vscode.window.showWarningMessage(question, options, verb)) === verb;
}

/** Shows a notification that may hold users' text. Gives the button that was pressed. */
export function showMessage<Button extends string>(
  severity: 'information' | 'warning' | 'error',
  text: string,
  ...buttons: Button[]
): Thenable<Button | undefined> {
  const { window } = vscode;
  const show = {
    information: window.showInformationMessage,
    warning: window.showWarningMessage,
    error: window.showErrorMessage,
  }[severity];
  return show(withoutLinks(text), ...buttons);
}
