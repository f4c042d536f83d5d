import { writeFile } from 'node:fs/promises';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone';
import { NESTED_FIELDS } from '../server/src/claude/schema/fields';
import { agentSchema, type Schema } from '../server/src/claude/schema/schema';

const FOLDER = new URL('../server/src/claude/schema/', import.meta.url);
const NOTES = /^(x-.*|\$comment|title|description|examples|enumDescriptions|defaultSnippets)$/;

function compile(schema: Schema): string {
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
  return standaloneCode(ajv, ajv.compile(withoutNotes(schema)));
}

/** Compiles the agent schema ahead of time, so that the product never loads Ajv. */
export async function generateValidators(): Promise<void> {
  const { definitions, properties = {}, ...rest } = agentSchema;
  const fields = (areNested: boolean): Schema['properties'] =>
    Object.fromEntries(
      Object.entries(properties).filter(([key]) => NESTED_FIELDS.includes(key) === areNested),
    );
  await writeFile(
    new URL('validate.generated.js', FOLDER),
    compile({ ...rest, properties: fields(false) }),
  );
  await writeFile(
    new URL('validate-nested.generated.js', FOLDER),
    compile({ definitions, properties: fields(true) }),
  );
}

function withoutNotes(schema: Schema): object {
  const text = JSON.stringify(schema, function (this: unknown, key, value: unknown) {
    // The field called `description` is no note.
    return this !== schema.properties && NOTES.test(key) ? undefined : value;
  });
  return JSON.parse(text) as object;
}
