import * as vscode from 'vscode';
import type { AgentTarget } from '../agent-command';
import { runItems } from '../runs';
import type { Server } from '../server';
import { agentItem, groupItem, partItem, runsItem } from './items';
import { agentId, type Group, type PartRow, type Row, updateRows } from './rows';

type RunsRow = AgentTarget & { readonly kind: 'runs' };

type Element =
  | Row
  | (AgentTarget & { readonly kind: 'part'; readonly part: PartRow })
  | RunsRow
  | (vscode.TreeItem & { readonly kind?: undefined });

/** Past this many changed rows, one redraw of the whole tree is quicker. */
const MOST_SINGLE_REDRAWS = 50;

/**
 * Holds the server's latest tree, and redraws only the rows that changed: while VS Code redraws a
 * row, a click in its open menu goes astray.
 */
export class AgentTree implements vscode.TreeDataProvider<Element>, vscode.Disposable {
  groups: readonly Group[] = [];
  private loading: Promise<void> | undefined;
  private isOutdated = false;
  /** The "Runs" rows that have been opened, by their agent. */
  private readonly openRuns = new Map<string, RunsRow>();
  private readonly changed = new vscode.EventEmitter<Element[] | undefined>();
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

  /** Runs are no part of the server's tree, and come without any event. */
  reloadRuns(): void {
    if (this.openRuns.size > 0) this.changed.fire([...this.openRuns.values()]);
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
      if (this.groups.length === 0) await this.load();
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
          { kind: 'runs', ref },
        ];
      }
      case 'runs':
        this.openRuns.set(agentId(element.ref), element);
        return runItems(this.server, element.ref);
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
      const changed = updateRows(this.groups, groups);
      if (!changed || changed.length > MOST_SINGLE_REDRAWS) {
        this.groups = groups;
        this.changed.fire(undefined);
      } else if (changed.length > 0) this.changed.fire(changed);
    }
  }
}
