import { writeFile } from 'node:fs/promises';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone';
import { agentSchema, type Schema } from '../server/src/claude/schema/schema';

const OUTPUT = new URL('../server/src/claude/schema/validate.generated.js', import.meta.url);
const NOTES = /^(x-.*|\$comment|title|description|examples|enumDescriptions|defaultSnippets)$/;

/** Compiles the agent schema ahead of time, so that the product never loads Ajv. */
export async function generateValidator(): Promise<void> {
  const ajv = new Ajv({
    allErrors: true,
    messages: false,
    inlineRefs: false,
    strictTypes: false,
    // Plain `.length` needs no helper from Ajv at run time. Ajv logs that the option is old.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    unicode: false,
    logger: false,
    code: { source: true, esm: true },
  });
  await writeFile(OUTPUT, standaloneCode(ajv, ajv.compile(withoutNotes(agentSchema))));
}

function withoutNotes(schema: Schema): object {
  const text = JSON.stringify(schema, function (this: unknown, key, value: unknown) {
    // The field called `description` is no note.
    return this !== schema.properties && NOTES.test(key) ? undefined : value;
  });
  return JSON.parse(text) as object;
}
