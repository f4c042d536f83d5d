import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { childOf } from '../../claude/schema/json';
import { keysOf, type Schema, type SchemaKey } from '../../claude/schema/schema';
import { lineAround } from '../../claude/syntax/lines';
import { whyIgnored } from '../ignored-key';
import { paragraphs } from '../markdown';
import { fieldLink, keyDocs } from '../schema-docs';
import { eventAround } from './hooks';
import { keyLines, linesAt, linesOf } from './shapes';
import type { Site } from './site';
import type { Suggestion } from './suggestion';

function textFor(site: Site, { name, schema }: SchemaKey, parent: Schema): string {
  const { source, span, isInFlow } = site;
  const hasColon = /^\s*:/.test(source.text.slice(span.end, lineAround(source.text, span.end).end));
  if (hasColon) return name;
  return isInFlow ? `${name}: $0` : linesAt(site, keyLines(name, schema, parent));
}

function keySuggestion(agent: Agent, site: Site, key: SchemaKey, parent: Schema): Suggestion {
  const { name, schema, required } = key;
  const text = textFor(site, key, parent);
  return {
    label: name,
    kind: schema['x-event'] ? 'event' : 'key',
    detail: required ? 'required' : schema.description?.split(/(?<=\.) /)[0],
    docs: () => paragraphs(keyDocs(schema), fieldLink([...site.path, name])),
    drawback: whyIgnored(agent, name, schema),
    leadsOn: text.endsWith('$0'),
    edit: replace(site.span, text),
    isSnippet: true,
  };
}

/** Whole maps for a list item that is still empty, such as one handler of each type. */
function wholeItems(site: Site, { defaultSnippets = [] }: Schema): Suggestion[] {
  if (site.isInFlow || site.siblings.length > 0 || site.path.length < 3) return [];
  const types = eventAround(site)?.handlerTypes;
  return defaultSnippets
    .filter(({ body }) => types?.includes(String(childOf(body, 'type'))) ?? true)
    .map(({ label, description, body }) => ({
      label,
      kind: 'snippet',
      detail: description,
      edit: replace(site.span, linesAt(site, linesOf(body))),
      isSnippet: true,
    }));
}

/** The keys that the map lacks, required ones first. */
export function keySuggestions(agent: Agent, site: Site, schema: Schema): Suggestion[] {
  const keys = keysOf(schema)
    .filter(({ name }) => !site.siblings.includes(name))
    .map((key) => keySuggestion(agent, site, key, schema));
  const isKeyNew = keys.every(({ label, edit }) => edit.text !== label);
  const wholes = isKeyNew ? wholeItems(site, schema) : [];
  const isWhole = (key: Suggestion): boolean => wholes.some(({ label }) => label === key.label);
  return [...wholes, ...keys.filter((key) => !isWhole(key))];
}
