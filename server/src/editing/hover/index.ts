import type { Agent } from '../../claude/agents/agent';
import { type Schema, schemaAt, valuesOf } from '../../claude/schema/schema';
import { covers, plainValue } from '../../claude/syntax/tree';
import type { Document } from '../../claude/workspace/documents';
import { whyIgnored } from '../ignored-key';
import { locate, type Location } from '../locate';
import { markdownCode } from '../markdown';
import { hasReadableFields } from '../same-fields';
import { fieldLink, keyDocs } from '../schema-docs';
import { serverHover, skillHover, toolHover } from './entries';
import { fieldNote } from './fields';
import { hookNote } from './hooks';
import { type Hover, hoverOn } from './hover';
import { mentionHover } from './mentions';
import { heading } from './named';

function entryHover(
  agent: Agent,
  { path, node, key }: Location,
  offset: number,
): Hover | undefined {
  const [field] = path;
  if (field === 'mcpServers') return serverHover(agent, offset);
  if (key) return undefined;
  if (field === 'tools' || field === 'disallowedTools')
    return toolHover(agent, field, node, offset);
  return field === 'skills' ? skillHover(agent, offset) : undefined;
}

/** Never shows a value that the schema does not list, since others may be secrets. */
function schemaHover(
  agent: Agent,
  { path, node, key }: Location,
  schema: Schema,
): Hover | undefined {
  const name = path.at(-1);
  if (typeof name !== 'string' || !schema.description) return undefined;
  const written = !key && node.kind === 'scalar' ? String(node.value) : undefined;
  const value = valuesOf(schema).find((each) => each.value === written);
  const ignored = whyIgnored(agent, name, schema);
  const span = key?.keySpan ?? node;
  const note =
    hasReadableFields(agent) &&
    (path.length === 1 ? fieldNote(agent, name) : hookNote(agent, name, span.start));
  return hoverOn(
    span,
    value
      ? markdownCode(`${name}: ${value.value}`)
      : heading(name, schema['x-event'] ? 'hook event' : 'field'),
    value?.description ?? keyDocs(schema),
    ignored ? `**${ignored}**` : note,
    fieldLink(path),
  );
}

function agentHover(agent: Agent, offset: number): Hover | undefined {
  const { root } = agent.frontmatter;
  const location = root && covers(root, offset) ? locate(root, offset) : undefined;
  if (!root || !location) return undefined;
  const schema = schemaAt(location.path, plainValue(root));
  return entryHover(agent, location, offset) ?? (schema && schemaHover(agent, location, schema));
}

export function hoverAt(document: Document, offset: number): Hover | undefined {
  return (
    mentionHover(document, offset) ??
    (document.kind === 'agent' ? agentHover(document.agent, offset) : undefined)
  );
}
