import { afterEdits } from '../../claude/agents/edited';
import { type Change, editOf, replace, type TextEdit } from '../../claude/changes';
import type { Host, SourceFile } from '../../claude/host';
import { ancestors, isSamePath } from '../../claude/paths';
import { manifestPath, marketplaceEntries, type Plugin } from '../../claude/plugins/plugins';
import { jsonTree } from '../../claude/syntax/json';
import { entryOf, itemsOf, type Node, nodeAt, stringAt } from '../../claude/syntax/tree';
import { stringsOf } from '../../claude/syntax/words';
import { setField } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { changedFields } from '../same-fields';
import { ownNameOf, type Renaming } from './renaming';

/** Whether a move would overwrite something. Any system may have a disk on which case counts, or not. */
export function isInTheWay(host: Host, from: string, to: string): boolean {
  if (from === to || host.kindOf(to) === undefined) return false;
  if (from.toLowerCase() !== to.toLowerCase()) return true;
  const names = host.list(host.path.dirname(to)).map(({ name }) => name);
  return names.includes(host.path.basename(to));
}

/** The file follows the name if it carries it. */
export function newPathOf({ agent, ownName }: Renaming): string {
  const { path } = agent.host;
  const file = agent.source.path;
  const name = path.basename(file);
  const extension = name.slice(-'.md'.length);
  const carriesName = name === ownNameOf(agent) + extension;
  return carriesName ? path.join(path.dirname(file), ownName + extension) : file;
}

/** Each object that may list the plugin's agents: its manifest, and its entries in marketplaces. */
function listingsOf(host: Host, { root }: Plugin): { source: SourceFile; node: Node }[] {
  const manifest = host.read(manifestPath(host, root));
  const entries = ancestors(host, root).flatMap((folder) => {
    const source = host.read(host.path.join(folder, '.claude-plugin', 'marketplace.json'));
    if (!source) return [];
    const own = marketplaceEntries(host, folder).filter((each) =>
      isSamePath(host, each.root, root),
    );
    return itemsOf(nodeAt(jsonTree(source).root, 'plugins'))
      .filter((node) => own.some(({ entry }) => entry.source === stringAt(node, 'source')))
      .map((node) => ({ source, node }));
  });
  return [...(manifest ? [{ source: manifest, node: jsonTree(manifest).root }] : []), ...entries];
}

function manifestChanges({ agent }: Renaming, to: string): Change[] {
  const { host, plugin } = agent;
  if (!plugin) return [];
  const respelt = (path: string): string =>
    JSON.stringify(path.replace(/[^/\\]+$/, host.path.basename(to)));
  return listingsOf(host, plugin).flatMap(({ source, node }) =>
    stringsOf(nodeAt(node, 'agents'))
      .filter(({ value }) =>
        isSamePath(host, host.path.resolve(plugin.root, value), agent.source.path),
      )
      .map((path) => editOf(source, replace(path, respelt(path.value)))),
  );
}

/** A plugin's agent that is named after its file stays so. */
function nameEdits({ agent, ownName }: Renaming): TextEdit[] {
  const isNamedAfterFile = agent.plugin && !entryOf(agent.fields, 'name');
  return isNamedAfterFile ? [] : [setField(agent.source, 'name', ownName)];
}

/** The agent's `name`, its file, and a plugin's lists of files. */
export function ownChanges(renaming: Renaming): Change[] {
  const { source } = renaming.agent;
  const to = newPathOf(renaming);
  const edits = nameEdits(renaming).map((edit) => editOf(source, edit));
  if (to === source.path) return edits;
  return [...edits, ...manifestChanges(renaming, to), { kind: 'move', file: source.path, to }];
}

/** Names the fields that are aliases of the name, and so change with it. */
export function aliasWarnings(renaming: Renaming): string[] {
  const { agent } = renaming;
  return changedFields(agent, afterEdits(agent, nameEdits(renaming)))
    .filter((key) => key !== 'name')
    .map((key) => `${quoted(key)} shares the name through a YAML anchor, and changes with it.`);
}
