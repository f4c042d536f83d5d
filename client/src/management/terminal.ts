import * as vscode from 'vscode';
import which from 'which';
import { showMessage, withoutIcons } from '../messages';

interface Launch {
  readonly cwd: string;
  readonly args: string[];
}

/** Windows runs these through cmd.exe, which no quoting makes safe. */
const BATCH_FILE = /\.(cmd|bat)$/i;
const BATCH_SPECIAL = /["%!^&|<>()\r\n]/;

async function findClaude(): Promise<string | undefined> {
  const setting = vscode.workspace.getConfiguration('subagentLens').get('claudePath', 'claude');
  const program = await which(setting, { nothrow: true });
  if (program !== null) return program;
  if (await showMessage('error', `Claude Code was not found at "${setting}".`, 'Set Its Path')) {
    await vscode.commands.executeCommand(
      'workbench.action.openSettings',
      'subagentLens.claudePath',
    );
  }
  return undefined;
}

/** Claude Code reads the disk, so unsaved edits would not count. */
async function isReady(agentUri: string): Promise<boolean> {
  const document = vscode.workspace.textDocuments.find(({ uri }) => String(uri) === agentUri);
  if (!document?.isDirty) return true;
  const answer = await showMessage('warning', 'The agent has unsaved edits.', 'Save and Run');
  return answer !== undefined && document.save();
}

/** Claude Code is the terminal's own process: no shell ever sees the agent's name. */
export async function runInTerminal(
  agentUri: string,
  name: string,
  { cwd, args }: Launch,
): Promise<void> {
  if (!vscode.workspace.isTrusted) {
    void showMessage('warning', 'Trust this workspace first: an agent can run its programs.');
    return;
  }
  const shellPath = await findClaude();
  if (shellPath === undefined || !(await isReady(agentUri))) return;
  if (BATCH_FILE.test(shellPath) && args.some((argument) => BATCH_SPECIAL.test(argument))) {
    void showMessage(
      'error',
      `A batch file cannot take ${name} safely. Set the path of claude.exe.`,
    );
    return;
  }
  vscode.window
    .createTerminal({
      name: withoutIcons(name),
      shellPath,
      shellArgs: args,
      cwd,
      isTransient: true,
    })
    .show();
}
