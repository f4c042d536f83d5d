import { own } from './json';
import { agentSchema, type Schema } from './schema';

/** Few agents have these, and they make up most of the schema, so they have their own validator. */
export const NESTED_FIELDS: readonly string[] = ['mcpServers', 'hooks'];

export const fieldSchema = (key: string): Schema | undefined => own(agentSchema.properties, key);

export const isIgnoredIn = (place: 'plugin' | 'main' | 'agents-json', key: string): boolean =>
  fieldSchema(key)?.['x-ignoredIn']?.includes(place) ?? false;
