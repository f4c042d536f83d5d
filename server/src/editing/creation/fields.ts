import { own } from '../../claude/schema/json';
import { agentSchema, type Schema } from '../../claude/schema/schema';

export const fieldSchema = (key: string): Schema | undefined => own(agentSchema.properties, key);

export const isIgnoredIn = (place: 'plugin' | 'agents-json', key: string): boolean =>
  fieldSchema(key)?.['x-ignoredIn']?.includes(place) ?? false;
