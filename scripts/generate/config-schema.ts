import { RULES } from '../../server/src/rules/all';
import { configSchema } from '../../server/src/rules/config/config-schema';
import { formatted, type GeneratedFile } from './generated-file';

const closeMaps = (_: string, value: { type?: unknown }): object =>
  value.type === 'object' ? { ...value, additionalProperties: false } : value;

export async function configurationSchema(): Promise<GeneratedFile[]> {
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', ...configSchema(RULES) };
  return [await formatted('schemas/config.schema.json', JSON.stringify(schema, closeMaps))];
}
