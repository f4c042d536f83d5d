import * as vscode from 'vscode';
import type { AgentRef } from '../../../server/src/protocol';
import { withoutIcons, withoutLinks } from '../messages';
import type { Server } from '../server';

export interface Sample {
  readonly tool: string;
  readonly input: string;
}

const STORAGE_KEY = 'recentSamples';
const MOST_RECENT = 10;
const TITLE = 'Try Hook';

/** Asks for sample calls, and keeps the latest of this workspace. */
export class Samples {
  constructor(
    private readonly server: Server,
    private readonly storage: vscode.Memento,
  ) {}

  private get recent(): Sample[] {
    return this.storage.get(STORAGE_KEY, []);
  }

  async ask(ref: AgentRef, matcher: string | undefined): Promise<Sample | undefined> {
    const start = await this.pickStart(await this.server.request('guardedTools', { ref, matcher }));
    if (!start) return undefined;
    const tool = start.tool ?? (await askForTool());
    const input = tool ? await this.askForInput(ref, tool, start.input) : undefined;
    if (!tool || input === undefined) return undefined;
    const others = this.recent.filter((old) => old.tool !== tool || old.input !== input);
    await this.storage.update(STORAGE_KEY, [{ tool, input }, ...others].slice(0, MOST_RECENT));
    return { tool, input };
  }

  private async pickStart(tools: readonly string[]): Promise<Partial<Sample> | undefined> {
    const recent = this.recent.toSorted(
      (one, other) => Number(tools.includes(other.tool)) - Number(tools.includes(one.tool)),
    );
    const items: (vscode.QuickPickItem & Partial<Sample>)[] = [
      ...tools.map((tool) => ({ tool, label: withoutIcons(tool), description: 'a new call' })),
      { label: 'Another Tool…' },
      { label: 'recent', kind: vscode.QuickPickItemKind.Separator },
      ...recent.map((sample) => ({
        ...sample,
        label: withoutIcons(sample.input),
        description: withoutIcons(sample.tool),
      })),
    ];
    return vscode.window.showQuickPick(items, { title: TITLE, placeHolder: 'Which call to try' });
  }

  private async askForInput(ref: AgentRef, tool: string, value = ''): Promise<string | undefined> {
    const key = await this.server.request('mainArgument', { tool });
    const wanted = key ? `The ${key} for ${tool}, or its whole input` : `The input of ${tool},`;
    return vscode.window.showInputBox({
      title: TITLE,
      prompt: withoutLinks(`${wanted} as JSON. Only the hooks run, never the call.`),
      value,
      ignoreFocusOut: true,
      validateInput: async (input) => {
        const plan = await this.server.request('planTrial', { ref, tool, input });
        return 'refusal' in plan ? withoutLinks(plan.refusal) : undefined;
      },
    });
  }
}

async function askForTool(): Promise<string | undefined> {
  const prompt = "The tool's name, such as Write or mcp__server__tool.";
  return (await vscode.window.showInputBox({ title: TITLE, prompt }))?.trim();
}
