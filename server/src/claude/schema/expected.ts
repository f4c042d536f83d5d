import { listed, quoted } from '../wording';
import type { JsonType, Schema } from './keywords';

const NOUNS: Record<JsonType, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: '`true` or `false`',
  array: 'a list',
  object: 'a map of keys and values',
  null: 'nothing',
};

/** What a resolved schema asks for, as a noun phrase such as "a whole number of at least 1". */
export function describeExpected(schema: Schema): string {
  if (schema['x-expected']) return schema['x-expected'];
  if (schema.enum) return `one of ${listed(schema.enum.map(quoted), 'or')}`;
  const noun = listed(
    [schema.type ?? []].flat().map((type) => NOUNS[type]),
    'or',
  );
  if (schema.minimum !== undefined) return `${noun} of at least ${schema.minimum}`;
  if (schema.exclusiveMinimum !== undefined) return `${noun} above ${schema.exclusiveMinimum}`;
  return noun;
}
