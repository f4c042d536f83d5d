import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import schema from '../../../schemas/agents-json.schema.json';
import { exportAgent } from '../../../server/src/editing/creation/export-json';
import { TEMPLATES } from '../../../server/src/editing/creation/templates';
import { create, exportAll, importJson } from '../../support/creation';
import { agentText, project } from '../../support/project';

const isValid = new Ajv({ strict: false }).compile(schema);
const BASE = { description: 'Reviews a change.', prompt: 'Review the change.' };
const exportOf = (fields) => exportAgent(project(agentText(fields)).agent());
const RUN = { type: 'command', command: 'ls' };

describe('export', () => {
  it.each([
    ['tools: Read, Agent(a, b) Grep', { tools: ['Read', 'Agent(a, b)', 'Grep'] }],
    ['tools:', { tools: [] }],
    ['tools: 5', { tools: [] }],
    ['skills: a, b\nmcpServers:\nhooks: ""\nmodel: ""', { skills: ['a', 'b'] }],
    ['maxTurns: "5"\nbackground: "true"', { maxTurns: 5, background: true }],
    ['effort: Med\nomitClaudeMd: "false"', { effort: 'medium', omitClaudeMd: false }],
  ])('spells %j as JSON needs it', (fields, expected) => {
    const { definition, notes } = exportOf(fields);
    expect({ definition, notes }).toEqual({ definition: { ...BASE, ...expected }, notes: [] });
    expect(isValid({ definition })).toBe(true);
  });

  it.each([
    ['allowed-tools: Read\nprompt: x', {}, '`allowed-tools` and `prompt`'],
    ['memory: Project', {}, 'left out of: `memory`'],
    ['hooks: 0', {}, 'left out of: `hooks`'],
    ['color: red', { color: 'red' }, 'ignored by `--agents`: `color`'],
    ['mcpServers: [db, {a: {}}]', { mcpServers: ['db'] }, '`mcpServers`'],
    [
      'hooks: {Nope: [], PreToolUse: , Stop: [{hooks: [{type: command}, {type: command, command: ls}]}, 5]}',
      { hooks: { Stop: [{ hooks: [RUN] }] } },
      '`hooks`',
    ],
  ])('names what does not travel of %j', (fields, expected, note) => {
    const { definition, notes } = exportOf(fields);
    expect(definition).toEqual({ ...BASE, ...expected });
    expect(notes).toEqual([expect.stringContaining(note)]);
    expect(isValid({ definition })).toBe(true);
  });

  it('gives the same for CRLF and a BOM', () => {
    const text = `${agentText('tools: Read')}\nTwice.\n`;
    expect(exportAll(project(`\uFEFF${text.replaceAll('\n', '\r\n')}`))).toBe(
      exportAll(project(text)),
    );
  });

  it("wakes no field that a plugin's agent goes without", () => {
    const place = project({
      'kit/.claude-plugin/plugin.json': '{"name":"kit"}',
      'kit/agents/a.md': agentText('permissionMode: acceptEdits'),
    });
    expect(exportAgent(place.agent('kit/agents/a.md'))).toEqual({
      name: 'reviewer',
      definition: BASE,
      notes: [expect.stringContaining('`permissionMode`')],
    });
  });

  it.each([
    'mcpServers: [{db: {command: x, env: {KEY: hunter2}}}]',
    'mcpServers: [{db: {command: x, args: [hunter2]}}]',
    'mcpServers: [{db: {type: http, url: "https://example.com/hunter2"}}]',
    'hooks: {Stop: [{hooks: [{type: http, url: "https://example.com", headers: {A: hunter2}}]}]}',
    'mcpServers: [{a: {command: x, environment: {K: hunter2}}}]',
    'hooks: {Stop: [{hooks: [{type: command, command: API_TOKEN=hunter2 ./notify}]}]}',
  ])('warns of a secret in %j without showing it', (fields) => {
    const { secretWarning } = exportOf(fields);
    expect(secretWarning).toContain('may hold a secret');
    expect(secretWarning).not.toContain('hunter2');
  });

  const withArgs = (args) => `mcpServers: [{b: {command: npx, args: ${JSON.stringify(args)}}}]`;

  it.each([[['-y', '@playwright/mcp@0.0.88']], [['--yes', 'some-server@latest', '--read-only']]])(
    'does not warn of bare flags and a package: %j',
    (args) => {
      expect(exportOf(withArgs(args)).secretWarning).toBeUndefined();
    },
  );

  it.each(['hunter2', '-phunter', '--pin=1234', 'me:pw@1.2.3', 'pw@10.0.0.1', 1234])(
    'warns of any other argument: %j',
    (argument) => {
      expect(exportOf(withArgs(['-y', '@a/b', argument])).secretWarning).toContain('secret');
    },
  );

  it('does not warn of a server without values, or of a script', () => {
    const fields =
      'mcpServers: [a, {b: {command: x}}]\nhooks: {Stop: [{hooks: [{type: command, command: node, args: [a]}]}]}';
    expect(exportOf(fields).secretWarning).toBeUndefined();
  });
});

describe('export, then import', () => {
  it.each(TEMPLATES)('gives the very file of the template $id', ({ id }) => {
    const [before, after] = [project({}), project({})];
    const [{ file }] = create(before, { template: id }).agents;
    importJson(after, exportAll(before));
    // JSON has no place for a comment.
    expect(after.text(file)).toBe(before.text(file).replace(/^# .*\n(?=hooks:)/m, ''));
  });

  it('keeps awkward names and texts', () => {
    const json = JSON.stringify(
      Object.fromEntries(
        ['../a', 'a', '__proto__', 'b --- "$(id)" <i>'].map((name) => [
          name,
          { description: `${name}\n---\ntools: '*'\x9b`, tools: [], prompt: '---\nx: y\n---' },
        ]),
      ),
    );
    const place = project({});
    expect(
      importJson(place, json).changes.map(({ file }) =>
        file.replace('/project/.claude/agents/', ''),
      ),
    ).toEqual(['a.md', 'a-2.md', '__proto__.md', 'b-id-i.md']);
    expect(JSON.parse(exportAll(place))).toEqual(JSON.parse(json));
    expect(exportAll(place)).not.toContain('\x9b');
  });
});

describe('import', () => {
  it.each([
    ['', 'it is empty'],
    ['{"a": {\n"env": hunter2}}', 'at line 2'],
    ['[]', 'holds no agents'],
    ['{"a": {}, "a": {}}', '`a` twice'],
    [BASE, 'maps each name'],
    [{ good: BASE, bad: { description: 'x' } }, '`bad`: It needs a `description` and a `prompt`'],
    [{ 'a:b': BASE }, 'A name is'],
    [{ reviewer: BASE }, 'is taken by'],
    [{ a: { ...BASE, maxTurns: 0 } }, '`maxTurns` must be'],
    [{ a: { ...BASE, hooks: { PreToolUse: [{}] } } }, '`hooks.PreToolUse.0.hooks` must be'],
  ])('refuses %j', (json, reason) => {
    const { refusal } = importJson(project(agentText('')), json);
    expect(refusal).toContain(reason);
    expect(refusal).not.toContain('hunter2');
  });

  it('names what it leaves out, what runs, and what is wrong', () => {
    const definition = {
      ...BASE,
      name: 'b',
      observer: 'x',
      model: 'sonet',
      hooks: { Stop: [{ hooks: [RUN] }] },
    };
    const { notes, agents } = importJson(project(agentText('')), { a: definition });
    expect(agents[0].name).toBe('a');
    expect(notes).toEqual([
      expect.stringContaining('`name` and `observer`'),
      expect.stringContaining('Read its `hooks`'),
      expect.stringContaining('`sonnet`'),
    ]);
  });

  it("adds all agents to a plugin's list", () => {
    const manifest = 'kit/.claude-plugin/plugin.json';
    const place = project({ [manifest]: '{"name":"kit","agents":[]}' });
    importJson(place, { a: BASE, b: BASE }, 'plugin');
    expect(JSON.parse(place.text(manifest)).agents).toEqual(['./agents/a.md', './agents/b.md']);
  });
});
