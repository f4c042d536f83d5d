import source from '../../../../schemas/agent.schema.json';
import { meets } from './conditions';
import { childOf, own } from './json';
import type { HookEvent, Path, Schema } from './keywords';

export type { HookEvent, Path, Schema, Snippet } from './keywords';

export interface SchemaKey {
  name: string;
  schema: Schema;
  required: boolean;
}

export interface SchemaValue {
  /** As it is written in YAML, so a boolean is `'true'` or `'false'`. */
  value: string;
  description: string;
}

export const agentSchema = source as Schema;

export const fieldNames: readonly string[] = /* @__PURE__ */ Object.keys(source.properties);

export type HookEventSchema = Schema & { description: string; 'x-event': HookEvent };

export const hookEvents: ReadonlyMap<string, HookEventSchema> = /* @__PURE__ */ new Map(
  Object.entries(source.definitions.hooks.properties as Record<string, HookEventSchema>),
);

/**
 * The schema of the value at `path`, with references followed and the branches that fit
 * `rootValue` merged in. The value may be half-typed or not there yet.
 */
export function schemaAt(path: Path, rootValue: unknown): Schema | undefined {
  let schema = agentSchema;
  let value = rootValue;
  for (const key of path) {
    const child =
      typeof key === 'number'
        ? schema.items
        : (own(schema.properties, key) ?? schema.additionalProperties);
    if (!child) return undefined;
    value = childOf(value, key);
    schema = resolve(child, value);
  }
  return schema;
}

/** The keys of a map, required ones first. */
export function keysOf(schema: Schema): SchemaKey[] {
  return Object.entries(schema.properties ?? {})
    .map(([name, child]) => ({
      name,
      schema: resolve(child, undefined),
      required: schema.required?.includes(name) ?? false,
    }))
    .sort((a, b) => Number(b.required) - Number(a.required));
}

/** The values to offer: all of an enum or a boolean, or the examples of an open list. */
export function valuesOf(schema: Schema): SchemaValue[] {
  if (schema.type === 'boolean') {
    return [
      { value: 'true', description: schema.description ?? '' },
      { value: 'false', description: 'The same as leaving the key out.' },
    ];
  }
  const descriptions = schema.enumDescriptions ?? schema['x-exampleDescriptions'];
  return (schema.enum ?? schema.examples ?? []).map((value, index) => ({
    value,
    description: descriptions?.[index] ?? '',
  }));
}

function resolve(schema: Schema, value: unknown): Schema {
  const { $ref, allOf = [], if: condition, then, else: otherwise, ...plain } = schema;
  const target = $ref
    ? own(agentSchema.definitions, $ref.replace('#/definitions/', ''))
    : undefined;
  const branch = condition && (meets(value, condition) ? then : otherwise);
  return [target, ...allOf, branch].reduce<Schema>(
    (merged, part) => (part ? merge(merged, resolve(part, value)) : merged),
    plain,
  );
}

/** Keys add up. For all else the outer schema, which is the more specific, wins. */
function merge(outer: Schema, inner: Schema): Schema {
  const merged = { ...inner, ...outer };
  if (inner.properties) merged.properties = { ...outer.properties, ...inner.properties };
  if (inner.required) merged.required = [...(outer.required ?? []), ...inner.required];
  return merged;
}
