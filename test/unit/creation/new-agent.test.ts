import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { choicesIn } from '../../../server/src/editing/creation/choices';
import { checkName } from '../../../server/src/editing/creation/drafts';
import { TEMPLATES } from '../../../server/src/editing/creation/templates';
import { create, originIn } from '../../support/creation';
import { folder } from '../../support/folder';
import { agentText, project } from '../../support/project';

const PLUGIN = { 'kit/.claude-plugin/plugin.json': '{"name":"kit"}' };
const blank = (place, answers) =>
  create(place, { name: 'helper', description: 'Helps.', ...answers });

describe.each(TEMPLATES)('the template $id', ({ id }) => {
  it.each([
    ['project', 'linux'],
    ['personal', 'linux'],
    ['project', 'win32'],
    ['personal', 'win32'],
  ])('has no findings in the %s scope on %s', (scope, platform) => {
    const place = project({}, { platform });
    const { agents, changes } = create(place, { template: id, scope });
    expect(place.agent(agents[0].file).name).toBe(id);
    expect(place.findings().map(({ message }) => message)).toEqual([]);
    const own = place.pathOf(scope === 'project' ? '.claude' : '~/.claude');
    for (const { file } of changes) expect(file.startsWith(own)).toBe(true);
  });

  it('has none in a plugin, or is not offered there', () => {
    const place = project(PLUGIN);
    const offered = choicesIn(originIn(place, 'plugin')).templates.map(
      ({ value }) => value.template,
    );
    const { refusal } = create(place, { template: id, scope: 'plugin' });
    const needsMore = ['db-reader', 'browser-tester'].includes(id);
    expect(offered.includes(id)).toBe(!needsMore);
    expect(refusal).toEqual(needsMore ? expect.stringContaining('a plugin ignores') : undefined);
    expect(place.findings()).toEqual([]);
  });
});

describe('the prompt', () => {
  const textOf = (answers) => blank(project({}), answers).agents[0].source.text;

  it('mentions memory only if there is one', () => {
    expect(textOf({ memory: 'local' })).toContain('Read your memory');
    expect(textOf({ template: 'debugger', memory: undefined })).not.toContain('memory');
  });

  it('says what to do with a large task only if the agent cannot delegate', () => {
    expect(textOf({ template: 'coordinator', tools: ['Read'] })).toContain('too large');
    expect(textOf({ template: 'coordinator' })).not.toContain('too large');
    expect(textOf({ tools: undefined })).not.toContain('too large');
  });
});

describe('names', () => {
  it.each([
    ['../../up', 'up'],
    ['..\\..\\up', 'up'],
    ['/etc/x', 'etc-x'],
    ['..', 'agent'],
    ['a --- "b" $(id) <i>', 'a-b-id-i'],
    ['NUL', 'agent-NUL'],
    ['true', 'true'],
    ['1.0', '1.0'],
    ['検査', '検査'],
    ['x'.repeat(256), 'x'.repeat(60)],
  ])('%s stays text, in a file of the agents folder', (name, stem) => {
    const place = project({});
    const description = `${name}: #1 --- 'it' <b>`;
    const { changes } = blank(place, { name, description });
    expect(changes.map(({ file }) => file)).toEqual([`/project/.claude/agents/${stem}.md`]);
    expect(place.agent(changes[0].file)).toMatchObject({ name, description, fault: undefined });
  });

  it.each(['', 'a:b', 'a：b', '-a', 'a\nb', 'x'.repeat(257)])('%j is refused', (name) => {
    expect(blank(project({}), { name }).refusal).toMatch(/^A name is/);
  });

  it('is refused if the folder has it, even in a file that does not load', () => {
    const place = project({
      '.claude/agents/sub/a.md': agentText('', 'one'),
      '.claude/agents/two.md': 'Notes',
    });
    expect(blank(place, { name: 'one' }).refusal).toBe(
      '`one` is taken by .claude/agents/sub/a.md.',
    );
    expect(blank(place, { name: 'two' }).refusal).toContain('is taken');
  });

  it('says which of two namesakes will run', () => {
    const place = project({
      '.claude/agents/a.md': agentText('', 'a'),
      '~/.claude/agents/b.md': agentText('', 'b'),
    });
    expect(checkName(originIn(place), 'b').warning).toBe(
      'It will take the place of ~/.claude/agents/b.md.',
    );
    expect(checkName(originIn(place, 'personal'), 'a').warning).toContain(
      '.claude/agents/a.md will run in its place',
    );
    expect(checkName(originIn(place), 'Explore').warning).toContain('built-in');
    expect(checkName(originIn(place), 'c').warning).toBeUndefined();
  });
});

describe('files', () => {
  it('overwrites no agent, script or skill', () => {
    const place = project({
      '.claude/agents/DB-Reader.md': agentText('', 'other'),
      '.claude/hooks/db-reader-guard.mjs': 'mine',
      '.claude/skills/api-errors/SKILL.md': 'mine',
    });
    const created = ['db-reader', 'api-developer'].flatMap(
      (template) => create(place, { template }).changes,
    );
    expect(created.map(({ file }) => file.replace('/project/.claude/', ''))).toEqual([
      'hooks/db-reader-guard-2.mjs',
      'agents/db-reader-2.md',
      'skills/api-conventions/SKILL.md',
      'agents/api-developer.md',
    ]);
  });

  it("joins a plugin's list of agents", () => {
    const place = project({ 'kit/.claude-plugin/plugin.json': '{"name":"kit","agents":[]}' });
    blank(place, { scope: 'plugin' });
    expect(place.agent('kit/agents/helper.md')).toMatchObject({
      name: 'kit:helper',
      fault: undefined,
    });
  });

  it('asks for a restart only when the folder is new', () => {
    const place = project({});
    expect(blank(place, { name: 'first' }).notes).toEqual([expect.stringContaining('Restart')]);
    expect(blank(place, { name: 'second' }).notes).toEqual([]);
  });
});

it('refuses an error, and passes a warning on', () => {
  const place = project(agentText(''));
  expect(blank(place, { description: ' ' }).refusal).toContain('description is needed');
  expect(blank(place, { tools: ['Grpe'] }).refusal).toContain('refuses to launch');
  expect(blank(place, { tools: ['Read', 'Grpe'], description: 'C:\\new' }).notes).toEqual([
    expect.stringContaining('as a line break'),
    expect.stringContaining('`Grep`'),
  ]);
});

it.each([
  ['sqlite3 -safe -readonly db/a.db "SELECT * FROM t WHERE a = \'b\';"', 0],
  ['sqlite3 -safe -readonly a.db "DROP TABLE t"', 2],
  ['sqlite3 -safe -readonly a.db "SELECT 1; DROP TABLE t"', 2],
  ['sqlite3 a.db "SELECT 1"', 2],
  ['sqlite3 -safe -readonly a.db "SELECT 1" && ls', 2],
  ['sqlite3 -safe -readonly a.db "SELECT 1"\nls', 2],
  ['sqlite3 -safe -readonly a.db "SELECT $(ls)"', 2],
  ['sqlite3 -safe -readonly a.db "SELECT `ls`"', 2],
  ['sqlite3 -safe -readonly a.db "SELECT 1” | ls “"', 2],
])("the database reader's guard answers %j with %i", (command, status) => {
  const [script] = create(project({}), { template: 'db-reader' }).changes;
  const guard = folder({ 'guard.mjs': script.text }).pathOf('guard.mjs');
  const input = JSON.stringify({ tool_input: { command } });
  expect(spawnSync(process.execPath, [guard], { input }).status).toBe(status);
});
