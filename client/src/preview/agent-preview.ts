import * as vscode from 'vscode';
import type { AgentRef } from '../../../server/src/protocol';
import { withoutIcons, showMessage } from '../messages';
import type { Server } from '../server';
import type { PreviewData } from './messages';
import { PagePanel } from './page-panel';

const titleOf = (name: string): string => `Preview ${withoutIcons(name)}`;

/** The one preview. Like Markdown's, it moves on to each agent file that becomes active. */
export class AgentPreview {
  private open: { readonly page: PagePanel<PreviewData>; ref: AgentRef } | undefined;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {}

  async show(ref: AgentRef): Promise<void> {
    const data = await this.server.request('preview', { ref });
    if (!data) {
      void showMessage('information', 'This file is not a Claude Code agent.');
      return;
    }
    this.open?.page.panel.reveal(undefined, true);
    this.open ??= { page: this.createPage(titleOf(data.preview.name)), ref };
    this.open.ref = ref;
    await this.open.page.refresh();
  }

  async follow(editor: vscode.TextEditor | undefined): Promise<void> {
    const { open } = this;
    const ref = { uri: editor?.document.uri.toString() ?? '' };
    if (!open || !editor || ref.uri === open.ref.uri) return;
    const isAgent = await this.server.request('isAgent', ref);
    if (!isAgent || open !== this.open) return;
    open.ref = ref;
    await open.page.refresh();
  }

  private createPage(title: string): PagePanel<PreviewData> {
    const page = new PagePanel(this.context, this.server, {
      name: 'preview',
      title,
      column: vscode.ViewColumn.Beside,
      load: async (viewpoint) => {
        const ref = this.open?.ref;
        const data = ref ? await this.server.request('preview', { ref, viewpoint }) : null;
        if (data && this.open) this.open.page.panel.title = titleOf(data.preview.name);
        return data;
      },
      onMessage: (message) =>
        message.kind === 'tryHook' &&
        vscode.commands.executeCommand('subagentLens.tryHook', this.open?.ref, message.matcher),
    });
    page.panel.onDidDispose(() => (this.open = undefined));
    return page;
  }
}
