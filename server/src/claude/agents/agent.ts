import { derived, derivedByKey } from '../derived';
import { BUILT_IN_AGENTS } from '../facts/built-in-agents';
import { FENCE, type Frontmatter, frontmatterOf } from '../frontmatter/frontmatter';
import type { Host, SourceFile } from '../host';
import { portableRelative } from '../paths';
import type { Plugin } from '../plugins/plugins';
import type { Session } from '../session';
import {
  type MapNode,
  type Node,
  nodeAt,
  type Place,
  placeOf,
  scalarAt,
  type Span,
  stringAt,
} from '../syntax/tree';
import { type LoadFault, loadFaultOf, nameFaultOf } from './load-fault';
import { isListed, type Origin, type Scope } from './origins';

/** An agent file, or a built-in agent, as one session of Claude Code reads it. */
export interface Agent {
  readonly host: Host;
  readonly session: Session;
  readonly origin: Origin;
  readonly scope: Scope;
  readonly plugin: Plugin | undefined;
  /** Absent for a built-in agent. */
  readonly file: string | undefined;
  readonly source: SourceFile;
  readonly frontmatter: Frontmatter;
  readonly fields: MapNode;
  /** As Claude Code knows it, such as `kit:review:deep`. Failing that, from the file's name. */
  readonly name: string;
  /** Exactly as the model sees it. */
  readonly description: string;
  /** Why it does not load. */
  readonly fault: LoadFault | undefined;
}

type Identity = Pick<Agent, 'name' | 'description'>;

/** What the model sees of a plugin's agent that has no description. */
export const placeholderDescription = ({ name }: Plugin): string => `Agent from ${name} plugin`;

function identify(origin: Origin, path: string, { fields, root }: Frontmatter): Identity {
  const { host, plugin } = origin;
  const fileName = (): string => host.path.basename(path).replace(/\.md$/i, '');
  if (!plugin) {
    const name = stringAt(root, 'name') ?? '';
    const description = stringAt(fields, 'description') ?? '';
    return { name: name || fileName(), description: description.replaceAll('\\n', '\n') };
  }
  // A plugin's agent may have a number, a boolean or even a list where text belongs.
  const asText = (node: Node | undefined): string => String(scalarAt(node) ?? '');
  const nameNode = nodeAt(fields, 'name');
  const written = nameNode?.kind === 'list' ? nameNode.items.map(asText).join() : asText(nameNode);
  const ownName = written && nameFaultOf(written) !== 'too-long' ? written : fileName();
  const subfolders = isListed(origin, path)
    ? []
    : portableRelative(host, origin.folder, path).split('/').slice(0, -1);
  const description = ['description', 'when_to_use', 'when-to-use']
    .map((key) => asText(nodeAt(fields, key)).trim())
    .find(Boolean);
  return {
    name: [plugin.name, ...subfolders, ownName].join(':'),
    description: description ?? placeholderDescription(plugin),
  };
}

/** The agent that a text would be, in this origin. Also for drafts that are on no disk. */
export function readAgent(origin: Origin, source: SourceFile): Agent {
  const { host, session, scope, plugin } = origin;
  const frontmatter = frontmatterOf(source);
  const { name, description } = identify(origin, source.path, frontmatter);
  const file = scope === 'built-in' ? undefined : source.path;
  const fault = file === undefined ? undefined : loadFaultOf(origin, source);
  const { fields } = frontmatter;
  return {
    host,
    session,
    origin,
    scope,
    plugin,
    file,
    source,
    frontmatter,
    fields,
    name,
    description,
    fault,
  };
}

export const agentAt = derivedByKey((origin: Origin, path): Agent | undefined => {
  const source = origin.host.read(path);
  return source && readAgent(origin, source);
});

export const builtInAgents = derived((session: Session): readonly Agent[] => {
  const origin: Origin = { host: session.host, session, scope: 'built-in', folder: '' };
  return BUILT_IN_AGENTS.map(({ name, description, fields }) => {
    const text = [FENCE, fields, FENCE].join('\n');
    return { ...readAgent(origin, { path: name, text, isOpen: false }), description };
  });
});

/** A place in the agent's file, if it has one. */
export function placeIn({ file }: Agent, span: Span | undefined): Place | undefined {
  return file !== undefined && span ? placeOf(file, span) : undefined;
}

/** Whether the file is the user's to change: no built-in, managed or installed one is. */
export function isEditable({ scope, plugin }: Pick<Origin, 'scope' | 'plugin'>): boolean {
  return scope !== 'built-in' && scope !== 'managed' && !plugin?.isInstalled;
}
