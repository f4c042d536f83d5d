import type { Agent } from '../../claude/agents/agent';
import { agentsOf, shadowOf } from '../../claude/agents/collection';
import { derived } from '../../claude/derived';
import { mentionAt } from '../../claude/references/mentions';
import { namePlaceOf, nameSpanOf } from '../../claude/references/name';
import { agentMeant, allReferencesTo } from '../../claude/references/references';
import type { Workspace } from '../../claude/session';
import { covers, entryOf, type Place, type Span } from '../../claude/syntax/tree';
import type { Document } from '../../claude/workspace/documents';
import { sessionsOf } from '../../claude/workspace/inventory';
import { type Link, linksIn } from './links';

/** An agent's name under the cursor. */
export interface AgentSymbol extends Span {
  readonly agent: Agent;
}

export function symbolAt(document: Document, offset: number): AgentSymbol | undefined {
  const mention = mentionAt(document, offset);
  if (mention) {
    const agent = agentMeant(document.session, mention);
    return agent && { start: mention.start, end: mention.end, agent };
  }
  if (document.kind !== 'agent') return undefined;
  const { agent } = document;
  const { start, end } = nameSpanOf(agent);
  const key = entryOf(agent.frontmatter.root, 'name')?.keySpan;
  return covers({ start: key?.start ?? start, end }, offset) ? { start, end, agent } : undefined;
}

/** An agent's own name leads to the agent that answers to it: itself, unless it is shadowed. */
export function definitionAt(document: Document, offset: number): Link | undefined {
  const link = linksIn(document).find((each) => covers(each, offset));
  const symbol = link ? undefined : symbolAt(document, offset);
  const target = symbol && namePlaceOf(shadowOf(symbol.agent) ?? symbol.agent);
  return target ? { start: symbol.start, end: symbol.end, target } : link;
}

export function referencesAt(document: Document, offset: number, withName: boolean): Place[] {
  const agent = symbolAt(document, offset)?.agent;
  if (!agent) return [];
  const name = withName ? namePlaceOf(agent) : undefined;
  return [...(name ? [name] : []), ...allReferencesTo(agent)];
}

/** Each agent file once. Notes that lie among agents are left out. */
export const agentFilesOf = derived((workspace: Workspace): readonly Agent[] => {
  const byFile = new Map<string, Agent>();
  for (const agent of sessionsOf(workspace).flatMap(agentsOf)) {
    const { file, fault, frontmatter } = agent;
    const isAgent = !fault || entryOf(frontmatter.root, 'name');
    if (file !== undefined && isAgent && !byFile.has(file)) byFile.set(file, agent);
  }
  return [...byFile.values()];
});

/** Whether a name holds the query's characters in order, as editors expect of a symbol search. */
export function answersQuery(name: string, query: string): boolean {
  const lowercase = name.toLowerCase();
  let from = 0;
  for (const character of query.toLowerCase().replaceAll(' ', '')) {
    from = lowercase.indexOf(character, from) + 1;
    if (from === 0) return false;
  }
  return true;
}
