import * as vscode from 'vscode';
import type { AgentTarget } from '../agent-command';
import type { Server } from '../server';
import { agentItem, groupItem, partItem, runsItem } from './items';
import type { AgentRow, Group, PartRow } from './rows';

type Element =
  | Group
  | AgentRow
  | (AgentTarget & { readonly kind: 'part'; readonly part: PartRow })
  | (AgentTarget & { readonly kind: 'runs' })
  | (vscode.TreeItem & { readonly kind?: undefined });

/** Holds the server's latest tree. An answer that is the same as the last redraws nothing. */
export class AgentTree implements vscode.TreeDataProvider<Element>, vscode.Disposable {
  groups: readonly Group[] = [];
  private json: string | undefined;
  private loading: Promise<void> | undefined;
  private isOutdated = false;
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;

  constructor(private readonly server: Server) {}

  get hasOnlyBuiltIns(): boolean {
    return this.groups.every(({ of }) => of === 'built-in');
  }

  /** One request at a time: changes that come meanwhile share the next. */
  load(): Promise<void> {
    this.isOutdated = true;
    return (this.loading ??= this.catchUp().finally(() => (this.loading = undefined)));
  }

  redraw(): void {
    this.changed.fire(undefined);
  }

  getTreeItem(element: Element): vscode.TreeItem {
    switch (element.kind) {
      case 'group':
        return groupItem(element);
      case 'agent':
        return agentItem(element);
      case 'part':
        return partItem(element.part);
      case 'runs':
        return runsItem(element.ref);
      default:
        return element;
    }
  }

  async getChildren(element?: Element): Promise<Element[]> {
    if (!element) {
      if (this.json === undefined) await this.load();
      // With no rows, VS Code shows the view's welcome.
      return this.hasOnlyBuiltIns ? [] : [...this.groups];
    }
    switch (element.kind) {
      case 'group':
        return element.children;
      case 'agent': {
        const { ref, parts } = element;
        return [
          ...parts.map((part): Element => ({ kind: 'part', part, ref, args: [part.guards] })),
        ];
      }
      case 'runs':
        return [];
      default:
        return [];
    }
  }

  dispose(): void {
    this.changed.dispose();
  }

  private async catchUp(): Promise<void> {
    while (this.isOutdated) {
      this.isOutdated = false;
      const groups = await this.server.request('agentTree', undefined);
      const json = JSON.stringify(groups);
      if (json === this.json) continue;
      [this.groups, this.json] = [groups, json];
      this.redraw();
    }
  }
}
