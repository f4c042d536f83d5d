import { type Agent, placeIn } from '../../claude/agents/agent';
import { frontmatterHooks, type HookGroup, settingsHooks } from '../../claude/hooks/hooks';
import { scriptOf } from '../../claude/hooks/script';
import { ownServers } from '../../claude/mcp/own-servers';
import { placeOfServer, serversOf } from '../../claude/mcp/servers';
import { declaredMemory } from '../../claude/memory';
import { mentionsIn } from '../../claude/references/mentions';
import { namePlaceOf } from '../../claude/references/name';
import { agentMeant } from '../../claude/references/references';
import type { Session } from '../../claude/session';
import { skillEntries } from '../../claude/skills';
import { nodeAt, type Place, type Span, topOf } from '../../claude/syntax/tree';
import { wordOf } from '../../claude/syntax/words';
import { toolListsOf } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import type { Document } from '../../claude/workspace/documents';

/** A text that stands for something in a file. */
export interface Link extends Span {
  readonly target: Place;
}

function link(span: Span | undefined, target: Place | undefined): Link[] {
  return span && target ? [{ start: span.start, end: span.end, target }] : [];
}

function mentionLinks(document: Document): Link[] {
  return mentionsIn(document).flatMap((mention) => {
    const agent = agentMeant(document.session, mention);
    return link(mention, agent && namePlaceOf(agent));
  });
}

function scriptLinks(session: Session, groups: readonly HookGroup[], agent?: Agent): Link[] {
  return groups
    .flatMap(({ handlers }) => handlers)
    .flatMap((handler) => scriptOf(session, handler, agent?.plugin) ?? [])
    .filter(({ path }) => session.host.kindOf(path) === 'file')
    .flatMap((script) => link(script, topOf(script.path)));
}

function skillLinks(agent: Agent): Link[] {
  return skillEntries(agent).flatMap((entry) =>
    link(entry, entry.skill && topOf(entry.skill.source.path)),
  );
}

function serverPlace(agent: Agent, id: string): Place | undefined {
  const inline = ownServers(agent).find((server) => server.id === id && server.inline);
  if (inline) return placeIn(agent, inline);
  const configured = [...serversOf(agent.session).values()].find((server) => server.id === id);
  return configured && placeOfServer(agent.host, configured);
}

function serverLinks(agent: Agent): Link[] {
  const { allowed, disallowed } = toolListsOf(agent);
  return [
    ...ownServers(agent).flatMap((server) =>
      link(server, server.configured && placeOfServer(agent.host, server.configured)),
    ),
    ...[...allowed, ...disallowed].flatMap((entry) => {
      const id = parseMcpName(entry.tool)?.server;
      return id === undefined ? [] : link(entry, serverPlace(agent, id));
    }),
  ];
}

/** An editor cannot open a folder, so this leads to its index, or else to its first file. */
function memoryLinks(agent: Agent): Link[] {
  const { host, fields } = agent;
  const folder = declaredMemory(agent)?.folder;
  if (folder === undefined) return [];
  const files = host.list(folder).filter(({ kind }) => kind === 'file');
  const file = files.find(({ name }) => name === 'MEMORY.md') ?? files[0];
  return link(wordOf(nodeAt(fields, 'memory')), file && topOf(host.path.join(folder, file.name)));
}

/** All that a file refers to and that exists. */
export function linksIn(document: Document): Link[] {
  const { session, source } = document;
  const mentions = mentionLinks(document);
  if (document.kind === 'settings') {
    return [...mentions, ...scriptLinks(session, settingsHooks(source))];
  }
  if (document.kind !== 'agent') return mentions;
  const { agent } = document;
  return [
    ...mentions,
    ...skillLinks(agent),
    ...serverLinks(agent),
    ...memoryLinks(agent),
    ...scriptLinks(session, frontmatterHooks(source), agent),
  ];
}
