import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { type Schema, valuesOf } from '../../claude/schema/schema';
import { fit } from './fit';
import { eventAround, matcherSuggestions, scriptSuggestions } from './hooks';
import { serverSuggestions, skillSuggestions, toolSuggestions } from './lists';
import { serverCandidates } from './names';
import type { Site } from './site';
import type { Candidate, Suggestion } from './suggestion';
import { nameFromFile } from './whole-file';

function schemaValues(site: Site, schema: Schema): Suggestion[] {
  const handlerTypes = site.path.at(-1) === 'type' ? eventAround(site)?.handlerTypes : undefined;
  const candidates = valuesOf(schema)
    .filter(({ value }) => handlerTypes?.includes(value) ?? true)
    .map(({ value, description }): Candidate => ({
      label: value,
      kind: 'value',
      detail: description,
    }));
  if (schema.type !== 'boolean') return fit(site, site.span, candidates);
  return candidates.map((each) => ({ ...each, edit: replace(site.span, site.gap + each.label) }));
}

export function valueSuggestions(agent: Agent, site: Site, schema: Schema): Suggestion[] {
  const { path, span } = site;
  const [field, key] = [path[0], path.at(-1)];
  if (field === 'tools' || field === 'disallowedTools') return toolSuggestions(agent, site);
  if (field === 'skills') return skillSuggestions(agent, site);
  if (field === 'mcpServers' && path.length === 2) return serverSuggestions(agent, site);
  if (field === 'name') {
    return fit(site, span, [
      { label: nameFromFile(agent), kind: 'value', detail: "The file's name." },
    ]);
  }
  const event = eventAround(site);
  if (event && key === 'matcher') return matcherSuggestions(agent, site, event);
  if (event && key === 'command') return scriptSuggestions(agent, site);
  if (event && key === 'server') return fit(site, span, serverCandidates(agent));
  return schemaValues(site, schema);
}
