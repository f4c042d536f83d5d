import { own } from './json';
import { agentSchema, type Schema } from './schema';

export const fieldSchema = (key: string): Schema | undefined => own(agentSchema.properties, key);

export const isIgnoredIn = (place: 'plugin' | 'main' | 'agents-json', key: string): boolean =>
  fieldSchema(key)?.['x-ignoredIn']?.includes(place) ?? false;
