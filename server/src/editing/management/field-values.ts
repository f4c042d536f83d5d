import { schemaAt, valuesOf } from '../../claude/schema/schema';
import type { Workspace } from '../../claude/session';
import { configOf } from '../../claude/workspace/config';
import { unmarked } from '../plain-text';

/** A value to pick, with its meaning in plain text. */
export interface FieldValue {
  readonly value: string;
  readonly description?: string;
}

export function valuesFor(field: string): FieldValue[] {
  return valuesOf(schemaAt([field], undefined) ?? {}).map(({ value, description }) => ({
    value,
    description: unmarked(description),
  }));
}

/** The aliases, then the project's own models. */
export function modelsFor(workspace: Workspace): FieldValue[] {
  const aliases = valuesFor('model');
  const others = new Set(configOf(workspace).known.models);
  for (const { value } of aliases) others.delete(value);
  return [...aliases, ...[...others].map((value) => ({ value }))];
}
