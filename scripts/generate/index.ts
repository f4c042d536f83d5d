import { agentsJsonSchema } from './agents-json-schema';
import { configurationSchema } from './config-schema';
import { rulePages } from './rule-pages';
import { fieldReference } from './field-reference';
import type { GeneratedFile } from './generated-file';

const generators: (() => GeneratedFile[] | Promise<GeneratedFile[]>)[] = [
  agentsJsonSchema,
  fieldReference,
  configurationSchema,
  rulePages,
];

/** Every committed file that is made from another source, as it should be now. */
export async function generateFiles(): Promise<GeneratedFile[]> {
  return (await Promise.all(generators.map(async (generate) => generate()))).flat();
}
