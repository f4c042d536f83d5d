// How rows look. Labels and tooltips are plain strings, which VS Code never interprets.
import * as vscode from 'vscode';
import type { AgentRef } from '../../../server/src/protocol';
import { colorOf, problemsUri } from './badges';
import { agentId, type AgentRow, type Group, type PartRow } from './rows';

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

const GROUP_ICONS: Record<Group['of'], string> = {
  managed: 'organization',
  project: 'repo',
  personal: 'account',
  developed: 'code',
  installed: 'extensions',
  'built-in': 'library',
  package: 'package',
  plugin: 'plug',
  folder: 'symbol-folder',
};

const PART_ICONS: Record<PartRow['of'], string> = {
  skill: 'book',
  server: 'server',
  hook: 'zap',
  memory: 'note',
};

const STATUS_ICONS = { shadowed: 'layers', denied: 'circle-slash', skipped: 'error' };

function treeItem(label: string, looks: Partial<vscode.TreeItem>): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(label), looks);
}

export function groupItem({ id, of, label, count }: Group): vscode.TreeItem {
  return treeItem(label, {
    id,
    description: String(count),
    iconPath: new vscode.ThemeIcon(GROUP_ICONS[of]),
    collapsibleState: of === 'built-in' || of === 'installed' ? Collapsed : Expanded,
  });
}

function agentIcon(row: AgentRow): vscode.ThemeIcon {
  const { status, isDefault, color } = row;
  if (status !== 'active') return new vscode.ThemeIcon(STATUS_ICONS[status], colorOf(row));
  const [filled, empty] = isDefault
    ? ['star-full', 'star-empty']
    : ['circle-large-filled', 'circle-large-outline'];
  return new vscode.ThemeIcon(color ? filled : empty, colorOf(row));
}

/** A built-in agent has no file, so its preview stands in. */
export function openCommand(ref: AgentRef): vscode.Command {
  return ref.builtIn === undefined
    ? { title: 'Open', command: 'vscode.open', arguments: [vscode.Uri.parse(ref.uri)] }
    : { title: 'Open', command: 'subagentLens.showPreview', arguments: [ref] };
}

export function agentItem(row: AgentRow): vscode.TreeItem {
  const { ref, name, caption, color } = row;
  return treeItem(name, {
    id: agentId(ref),
    description: caption,
    tooltip: row.tooltip,
    accessibilityInformation: { label: [name, caption, color].filter(Boolean).join(' · ') },
    iconPath: agentIcon(row),
    resourceUri: problemsUri(row),
    contextValue: ['agent', ...row.commands].join(' '),
    command: openCommand(ref),
    collapsibleState: Collapsed,
  });
}

export function partItem({
  of,
  label,
  caption,
  isIdle,
  guards,
  location,
}: PartRow): vscode.TreeItem {
  const { line = 0, character = 0 } = location?.range.start ?? {};
  const selection = new vscode.Range(line, character, line, character);
  return treeItem(label, {
    description: caption,
    iconPath: new vscode.ThemeIcon(isIdle ? 'circle-slash' : PART_ICONS[of]),
    contextValue: guards === undefined ? of : 'guard',
    command: location && {
      title: 'Open',
      command: 'vscode.open',
      arguments: [vscode.Uri.parse(location.uri), { selection }],
    },
  });
}

export function runsItem(ref: AgentRef): vscode.TreeItem {
  return treeItem('Runs', {
    id: `${agentId(ref)}\nruns`,
    iconPath: new vscode.ThemeIcon('history'),
    collapsibleState: Collapsed,
  });
}
