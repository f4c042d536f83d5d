import Ajv from 'ajv';
import { expect, test } from 'vitest';
import agentsJson from '../../schemas/agents-json.schema.json';
import {
  agentSchema,
  fieldNames,
  hookEvents,
  keysOf,
  schemaAt,
  valuesOf,
} from '../../server/src/claude/schema/schema';
import { findViolations } from '../../server/src/claude/schema/violations';

const agent = (fields) => ({ name: 'a', description: 'd', ...fields });
const handler = (value) => ({ hooks: { Stop: [{ hooks: [value] }] } });
const server = (value) => ({ mcpServers: [{ db: value }] });
const HANDLER = ['hooks', 'Stop', 0, 'hooks', 0];
const SERVER = ['mcpServers', 0, 'db'];
const compile = (schema) => new Ajv({ strict: false }).compile(schema);

test('the agent schema works on its own', () => {
  const validate = compile(agentSchema);
  expect(validate(agent(handler({ type: 'command', command: 'x' })))).toBe(true);
  expect(validate(agent(handler({ type: 'command' })))).toBe(false);
});

test('--agents JSON needs a prompt, and lists as arrays', () => {
  const validate = compile(agentsJson);
  expect(validate({ a: { description: 'd', prompt: '', tools: ['Read'] } })).toBe(true);
  expect(validate({ a: { description: 'd', prompt: '', tools: 'Read' } })).toBe(false);
  expect(validate({ a: { description: 'd' } })).toBe(false);
});

test('every field, event, key and value has docs', () => {
  expect([fieldNames.length, hookEvents.size]).toEqual([19, 35]);
  for (const { schema } of keysOf(agentSchema)) expect(schema['x-docs']).toMatch(/^https:/);
  const check = (parent) => {
    for (const { name, schema } of keysOf(parent)) {
      expect(schema.description, name).toMatch(/\.$/);
      for (const { value, description } of valuesOf(schema))
        expect(description, value).toMatch(/\.$/);
      check(schema);
    }
  };
  [agentSchema, ...Object.values(agentSchema.definitions)].forEach(check);
});

test.each([
  [{ name: undefined }, [], 'required'],
  [{ name: 'a:b' }, ['name'], 'pattern'],
  [{ name: 'a'.repeat(257) }, ['name'], 'range'],
  [{ tools: ['Read', 1] }, ['tools', 1], 'type'],
  [{ memory: true }, ['memory'], 'enum'],
  [{ effort: 'extreme' }, ['effort'], 'enum'],
  [{ maxTurns: 0.5 }, ['maxTurns'], 'type'],
  [{ background: 'yes' }, ['background'], 'type'],
  [{ hooks: [] }, ['hooks'], 'type'],
  [handler('x'), HANDLER, 'type'],
  [handler({ command: 'x' }), HANDLER, 'required'],
  [handler({ type: 'shell' }), [...HANDLER, 'type'], 'enum'],
  [handler({ type: 'http', url: 'nope' }), [...HANDLER, 'url'], 'pattern'],
  [handler({ type: 'agent', prompt: 'x', timeout: '5' }), [...HANDLER, 'timeout'], 'type'],
  [server({ type: 'ws' }), SERVER, 'required'],
  [server({ command: 'x', timeout: 0 }), [...SERVER, 'timeout'], 'range'],
  [server({ command: 'x', env: { 'a/~': 1 } }), [...SERVER, 'env', 'a/~'], 'type'],
  [{ mcpServers: [{ db: null, command: 'x', args: [] }] }, ['mcpServers', 0], 'shape'],
])('fault %# gives one violation', (fields, path, keyword) => {
  expect(findViolations(agent(fields))).toMatchObject([{ path, keyword }]);
});

test('a violation says what is expected in plain words', () => {
  expect(
    findViolations(agent({ maxTurns: 0, memory: 'x', ...server({ url: 'x' }) })),
  ).toMatchObject([
    { expected: 'a whole number of at least 1' },
    { expected: 'one of `user`, `project` or `local`', allowed: ['user', 'project', 'local'] },
    { missingKey: 'type' },
  ]);
});

test.each([
  { maxTurns: '5', background: 'true', omitClaudeMd: 'true' },
  { effort: 'LOW' },
  { effort: 50 },
  { hooks: null, category: 'ops' },
  server({ command: 'x', url: 'x' }),
])('%j works in Claude Code and gives no violation', (fields) => {
  expect(findViolations(agent(fields))).toEqual([]);
});

test.each([
  [HANDLER, {}, ['type']],
  [HANDLER, handler({ type: 'comm' }), ['type']],
  [HANDLER, handler({ type: 'mcp_tool' }), ['type', 'server', 'tool']],
  [SERVER, server(null), ['command']],
  [SERVER, server({ type: null }), ['command']],
  [SERVER, server({ type: 'sse' }), ['url']],
])('schemaAt follows the branch that fits half-typed value %#', (path, root, required) => {
  const keys = keysOf(schemaAt(path, root)).filter((key) => key.required);
  expect(keys.map(({ name }) => name)).toEqual(required);
});

test.each(['__proto__', 'constructor'])('%s is an unknown key', (key) => {
  expect(schemaAt([key], {})).toBeUndefined();
  expect(schemaAt(['hooks', key], {})).toBeUndefined();
});
