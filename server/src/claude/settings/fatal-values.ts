import { PERMISSION_MODES } from '../facts/permission-modes';
import { describeExpected } from '../schema/expected';
import { valueAt } from '../schema/json';
import type { JsonType, Schema } from '../schema/keywords';

const KEYS_BY_TYPE: Partial<Record<JsonType, string[]>> = {
  string: ['agent', 'model', 'outputStyle'],
  number: ['cleanupPeriodDays'],
  boolean: [
    'alwaysThinkingEnabled',
    'autoMemoryEnabled',
    'disableAllHooks',
    'enableAllProjectMcpServers',
    'includeCoAuthoredBy',
    'includeGitInstructions',
  ],
  array: [
    'availableModels',
    'permissions.additionalDirectories',
    'permissions.allow',
    'permissions.ask',
    'permissions.deny',
  ],
  object: ['enabledPlugins', 'env', 'sandbox', 'statusLine'],
};

export interface FatalValue {
  readonly path: readonly string[];
  /** What belongs there, as a noun phrase. */
  readonly expected: string;
}

const typeOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;

/** A value for which Claude Code drops the whole settings file. We know only the common keys. */
export function fatalValueIn(settings: unknown): FatalValue | undefined {
  const schemas = Object.entries(KEYS_BY_TYPE).flatMap(([type, keys]) =>
    keys.map((key): [string, Schema] => [key, { type: type as JsonType }]),
  );
  schemas.push(['permissions.defaultMode', { type: 'string', enum: [...PERMISSION_MODES.keys()] }]);
  for (const [key, schema] of schemas) {
    const path = key.split('.');
    const value = valueAt(path, settings);
    const fits = typeOf(value) === schema.type && (schema.enum?.includes(value as string) ?? true);
    if (value !== undefined && !fits) return { path, expected: describeExpected(schema) };
  }
  return undefined;
}
