// The entries of `tools`, `disallowedTools`, `skills` and `mcpServers`, in any list style.
import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { type Schema, schemaAt } from '../../claude/schema/schema';
import { valueAt } from '../../claude/schema/json';
import { asArray, isObject } from '../../claude/syntax/json';
import { splitList } from '../../claude/syntax/words';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { fit, wordAround } from './fit';
import { agentCandidates, serverCandidates, skillCandidates } from './names';
import { linesAt, linesOf } from './shapes';
import { MARK, type Site } from './site';
import type { Candidate, Suggestion } from './suggestion';
import { toolCandidates } from './tools';

const SEPARATOR = /[\s,()]/;

/** The entries of the list, less the one that is being typed. */
function otherEntries({ path, data }: Site): string[] {
  return [valueAt(path.slice(0, 1), data)]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? splitList(item) : []))
    .filter((entry) => !entry.includes(MARK));
}

function fitEntries(
  site: Site,
  candidates: readonly Candidate[],
  taken: readonly string[],
): Suggestion[] {
  const word = wordAround(site.source.text, site.span, site.offset, SEPARATOR);
  const open = candidates.filter(({ label }) => !SEPARATOR.test(label) && !taken.includes(label));
  return fit(site, word, open);
}

export function toolSuggestions(agent: Agent, site: Site): Suggestion[] {
  const { path, data } = site;
  const entry = splitList(String(valueAt(path, data))).find((each) => each.includes(MARK)) ?? '';
  const [before = '', after = ''] = entry.split(MARK);
  const [tool = '', specifier] = before.split('(');
  if (specifier === undefined) {
    // A plain flow list has cut `Agent(a, b)` in two.
    if (/^[^(]*\)/.test(after)) return [];
    return fitEntries(site, toolCandidates(agent, String(path[0]), otherEntries(site)), []);
  }
  if (parseToolRule(tool).tool !== 'Agent' || specifier.includes(')')) return [];
  const named = (specifier + MARK + after).split(SEPARATOR);
  return fitEntries(site, agentCandidates(agent.session), named);
}

export const skillSuggestions = (agent: Agent, site: Site): Suggestion[] =>
  fitEntries(site, skillCandidates(agent), otherEntries(site));

/** A server defined in place, for each transport that the schema has a snippet for. */
function inlineServers(site: Site, { defaultSnippets = [] }: Schema): Suggestion[] {
  if (site.isInFlow || site.style !== 'plain') return [];
  return defaultSnippets.flatMap(({ label, description, body }) => {
    const [item] = asArray(body);
    if (!isObject(item)) return [];
    const edit = replace(site.span, linesAt(site, linesOf(item)));
    return { label, kind: 'snippet', detail: description, edit, isSnippet: true };
  });
}

export function serverSuggestions(agent: Agent, site: Site): Suggestion[] {
  const taken = asArray(valueAt(['mcpServers'], site.data)).flatMap((item) =>
    isObject(item) ? Object.keys(item) : item,
  );
  const open = serverCandidates(agent).filter(({ label }) => !taken.includes(label));
  return [
    ...fit(site, site.span, open),
    ...inlineServers(site, schemaAt(['mcpServers'], []) ?? {}),
  ];
}
