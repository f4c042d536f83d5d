import { describeExpected } from '../../server/src/claude/schema/expected';
import {
  agentSchema,
  hookEvents,
  keysOf,
  schemaAt,
  valuesOf,
  type Schema,
  type SchemaKey,
} from '../../server/src/claude/schema/schema';
import { formatted, type GeneratedFile } from './generated-file';

const PLACES = {
  plugin: "a plugin's agent",
  main: 'the main agent',
  subagent: 'a subagent',
  'agents-json': '`--agents` JSON',
};

export async function fieldReference(): Promise<GeneratedFile[]> {
  const blocks = [
    '<!-- Made from schemas/agent.schema.json by `npm run generate`. Do not edit. -->',
    '# Fields of an agent file',
    'Keys must match exactly. Claude Code drops an unknown key without a message.',
    ...keysOf(agentSchema).flatMap(field),
    '## Hook events',
    'Each event under `hooks` holds a list of groups with these keys.',
    keyTable(keysOf(schemaAt(['hooks', 'Stop', 0], {}) ?? {})),
    eventTable(),
    '## Hook handlers',
    ...variants((value) =>
      schemaAt(['hooks', 'Stop', 0, 'hooks', 0], { hooks: { Stop: [{ hooks: [value] }] } }),
    ),
    '## Inline MCP servers',
    ...variants((value) => schemaAt(['mcpServers', 0, 'db'], { mcpServers: [{ db: value }] })),
  ];
  return [await formatted('docs/fields.md', blocks.join('\n\n'))];
}

function field({ name, schema, required }: SchemaKey): string[] {
  const ignoredIn = schema['x-ignoredIn']?.map((place) => PLACES[place]).join(' and in ');
  const values = schema.type === 'boolean' ? [] : valuesOf(schema);
  const facts = [
    required && 'Required.',
    `Takes ${describeExpected(schema)}.`,
    ignoredIn && `Ignored in ${ignoredIn}.`,
    `[Official docs](${schema['x-docs'] ?? ''})`,
  ];
  return [
    `## ${code(name)}`,
    schema.description ?? '',
    facts.filter(Boolean).join(' '),
    table(
      ['Value', 'Meaning'],
      values.map(({ value, description }) => [code(value), description]),
    ),
    name === 'hooks' ? 'See [Hook events](#hook-events).' : keyTable(keysOf(schema)),
  ];
}

function eventTable(): string {
  const rows = [...hookEvents].map(([name, { description, 'x-event': event }]) => [
    code(name),
    description,
    event.matcherValues?.map(code).join(', ') ??
      { tool: 'tool name', agent: 'agent name', other: 'yes', none: 'ignored' }[event.matches],
    event.receives,
    event.onExit2,
    event.handlerTypes.map(code).join(', '),
  ]);
  return table(['Event', 'When', 'Matcher', 'Receives', 'Exit code 2', 'Handlers'], rows);
}

/** The keys that every `type` shares, then those of each `type`. */
function variants(schemaFor: (value: { type: string }) => Schema | undefined): string[] {
  const keysFor = (type: string): SchemaKey[] => keysOf(schemaFor({ type }) ?? {});
  const shared = keysFor('');
  const types = valuesOf(shared.find(({ name }) => name === 'type')?.schema ?? {});
  return [
    keyTable(shared),
    ...types.flatMap(({ value, description }) => [
      `### ${code(`type: ${value}`)}`,
      description,
      keyTable(keysFor(value).filter((key) => !shared.some(({ name }) => name === key.name))),
    ]),
  ];
}

function keyTable(keys: SchemaKey[]): string {
  const rows = keys.map(({ name, schema, required }) => [
    code(name) + (required ? ' (required)' : ''),
    describeExpected(schema),
    schema.description ?? '',
  ]);
  return table(['Key', 'Takes', 'Meaning'], rows);
}

function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

function code(text: string): string {
  return `\`${text}\``;
}
