import { agentSchema, type Schema } from '../../server/src/claude/schema/schema';
import { formatted, type GeneratedFile } from './generated-file';

export async function agentsJsonSchema(): Promise<GeneratedFile[]> {
  const fields = Object.entries(agentSchema.properties ?? {})
    .filter(([name]) => name !== 'name')
    .map(([name, field]) => [name, asJsonField(field)] as const);
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: 'Made from agent.schema.json by `npm run generate`. Do not edit.',
    title: 'Claude Code --agents',
    description: 'The agents that `claude --agents` defines for one session, by name.',
    type: 'object',
    propertyNames: { pattern: '^[^-]' },
    additionalProperties: {
      type: 'object',
      required: ['description', 'prompt'],
      properties: {
        prompt: { description: "The agent's system prompt.", type: 'string' },
        ...Object.fromEntries(fields),
      },
    },
    definitions: agentSchema.definitions,
  };
  return [await formatted('schemas/agents-json.schema.json', JSON.stringify(schema))];
}

/** JSON has none of the looser forms of frontmatter, such as a list written as one string. */
function asJsonField(field: Schema): Schema {
  const json = { ...field, 'x-alsoAccepts': undefined };
  if (field.items) return { ...json, type: 'array', 'x-expected': undefined };
  if (field['x-ignoredIn']?.includes('agents-json')) {
    return { ...json, description: `Ignored in \`--agents\`. ${field.description ?? ''}` };
  }
  return json;
}
