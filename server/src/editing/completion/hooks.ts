import type { Agent } from '../../claude/agents/agent';
import { eventFacts } from '../../claude/hooks/events';
import { escapeRegex } from '../../claude/regex';
import { valueAt } from '../../claude/schema/json';
import type { HookEvent } from '../../claude/schema/schema';
import { MCP_PREFIX } from '../../claude/tools/mcp';
import { toolListsOf } from '../../claude/tools/lists';
import { fit, wordAround } from './fit';
import { agentCandidates } from './names';
import { scriptCandidates } from './scripts';
import type { Site } from './site';
import type { Candidate, Suggestion } from './suggestion';
import { builtInCandidates, serverIds } from './tools';

export const MATCHER_SEPARATOR = /[\s,|()^$]/;

export const eventAround = ({ path: [field, event] }: Site): HookEvent | undefined =>
  field === 'hooks' ? eventFacts(String(event)) : undefined;

/** A matcher with any other character is a regular expression, which may match a part of a name. */
export function asMatcher(candidate: Candidate): Candidate {
  const { label } = candidate;
  if (/^[\w-]+$/.test(label)) return candidate;
  return { ...candidate, text: `^${escapeRegex(label)}$` };
}

function toolMatchers(agent: Agent): Candidate[] {
  const listed = new Set(toolListsOf(agent).allowed.map(({ tool }) => tool));
  const servers = serverIds(agent).map((id): Candidate => ({
    label: `${MCP_PREFIX}${id}__.*`,
    kind: 'server',
    detail: 'All tools of this server.',
  }));
  return [...builtInCandidates(), ...servers].sort(
    (one, other) => Number(listed.has(other.label)) - Number(listed.has(one.label)),
  );
}

function matcherCandidates(agent: Agent, { matches, matcherValues = [] }: HookEvent): Candidate[] {
  if (matches === 'tool') return toolMatchers(agent);
  if (matches === 'agent') return agentCandidates(agent.session).map(asMatcher);
  return matcherValues.map((label) => ({ label, kind: 'value' }));
}

export function matcherSuggestions(agent: Agent, site: Site, event: HookEvent): Suggestion[] {
  const taken = String(valueAt(site.path, site.data)).split(MATCHER_SEPARATOR);
  const word = wordAround(site.source.text, site.span, site.offset, MATCHER_SEPARATOR);
  const open = matcherCandidates(agent, event).filter(({ label }) => !taken.includes(label));
  return fit(site, word, open);
}

/** Only scripts whose command holds each typed word, so that typing `npm test` is left alone. */
export function scriptSuggestions(agent: Agent, site: Site): Suggestion[] {
  const { source, span, offset, path, data, style } = site;
  if (style === 'block') return [];
  const typed = source.text.slice(span.start, offset);
  const words = typed.toLowerCase().split(/[\s"'\\{}]+|\.\//);
  const hasShell = valueAt([...path.slice(0, -1), 'args'], data) === undefined;
  const fitting = scriptCandidates(agent, hasShell).filter(({ text = '' }) =>
    words.every((word) => text.toLowerCase().includes(word)),
  );
  return fit(site, span, fitting).map((script) => ({ ...script, filterText: typed }));
}
