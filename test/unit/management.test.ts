import { parse } from 'shell-quote';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { builtInAgents } from '../../server/src/claude/agents/agent';
import { statusOf } from '../../server/src/claude/agents/collection';
import { isDefaultAgent } from '../../server/src/claude/agents/run-mode';
import { PLANNERS } from '../../server/src/editing/management';
import { commandsFor, refusalOf } from '../../server/src/editing/management/availability';
import {
  disallowFlagOf,
  launchOf,
  mentionOf,
} from '../../server/src/editing/management/invocation';
import { installedPlugin } from '../support/installed-plugin';
import { AGENT, agentText, project } from '../support/project';

const SETTINGS = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';
const PERSONAL = '~/.claude/agents/reviewer.md';
const KIT = { 'kit/.claude-plugin/plugin.json': '{"name":"kit"}' };
const ODD_NAMES = ['a"b', "a'b", '$(touch x)', '<b>a</b>', '../../a', 'a`b`', 'a\\b', 'a(b)'];
const named = (name) => agentText('', JSON.stringify(name));
const denying = (...deny) => JSON.stringify({ permissions: { deny } });

/** A project, with a way to ask for a command's plans and to carry out one by its title. */
function managed(files, options?) {
  const place = project(files, options);
  const plans = (command, { of = AGENT, typed = undefined } = {}) => {
    expect(refusalOf(place.agent(of), command)).toBeUndefined();
    return PLANNERS[command](place.agent(of), { workspaces: [place.workspace], typed });
  };
  const run = (command, title, given?) => {
    const plan = plans(command, given).find((each) => each.title === title);
    place.apply(plan.changes);
    return plan;
  };
  return { ...place, plans, run };
}

describe('the commands on offer', () => {
  test('never change a built-in, managed or installed agent', () => {
    const policy = '/etc/claude-code/.claude/agents/m.md';
    const files = installedPlugin('kit', { 'agents/k.md': agentText('', 'k') });
    const { agent, session } = project({ ...files, [policy]: agentText('', 'm') });
    const harmless = [
      'disableAgent',
      'setDefaultAgent',
      'copyMention',
      'copyDisallowFlag',
      'runInTerminal',
    ];
    expect(commandsFor(builtInAgents(session)[0])).toEqual(harmless);
    expect(commandsFor(agent(policy))).toEqual(['copyAsJson', ...harmless]);
    expect(commandsFor(agent(Object.keys(files).at(-1)))).toEqual([
      'copyToProject',
      'copyAsJson',
      ...harmless,
    ]);
  });

  test('leave out those that would hit the winner of a shadowed name', () => {
    const { agent } = project({ [AGENT]: agentText(''), [PERSONAL]: agentText('') });
    expect(refusalOf(agent(PERSONAL), 'disableAgent')).toMatch(/^reviewer is shadowed/);
  });

  test('let a broken file be moved and deleted only', () => {
    expect(commandsFor(project('---\nname: [a\n').agent())).toEqual(['deleteAgent', 'moveAgent']);
  });

  test('are all in the menu of a row', () => {
    const inMenu = manifest.contributes.menus['view/item/context'].map(({ command }) => command);
    const all = [
      ...commandsFor(project(agentText('memory: user')).agent()),
      ...Object.keys(PLANNERS),
    ];
    expect(inMenu).toEqual(expect.arrayContaining(all.map((name) => `subagentLens.${name}`)));
  });
});

describe('model and colour', () => {
  test('change one value, and keep comments, quotes, the BOM and line endings', () => {
    const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const { run, text } = managed(saved(agentText("model: 'opus' # dear\ncolor: red")));
    run('changeModel', 'haiku');
    run('changeColor', 'No colour');
    expect(text()).toBe(saved(agentText("model: 'haiku' # dear")));
    run('changeColor', 'pink');
    expect(text()).toBe(saved(agentText("model: 'haiku' # dear\ncolor: pink")));
  });

  test('take a typed model as text', () => {
    const { run, plans, agent } = managed(agentText('tools: Read'));
    run('changeModel', 'a---b', { typed: 'a---b' });
    expect(agent().fields.entries.at(-1).value.value).toBe('a---b');
    expect(plans('changeModel', { typed: 'a\ntools: Bash' })[0].refusal).toBeDefined();
  });

  test('say when a variable overrides the new model', () => {
    const env = { CLAUDE_CODE_SUBAGENT_MODEL: 'opus', CLAUDE_CODE_SUBAGENT_MODEL_FORCE: '1' };
    expect(managed(agentText(''), { env }).run('changeModel', 'haiku').note).toMatch(
      /^It still runs on opus/,
    );
    expect(managed(agentText('')).run('changeModel', 'haiku').note).toBeUndefined();
  });

  test.each([
    '---\n{ name: a, description: b }\n---\n',
    '---\nname: a\ncolor: &c red\ndescription: *c\n---\n',
  ])('refuse an edit that would break %j', (text) => {
    expect(managed(text).run('changeColor', 'blue').refusal).toContain('only by hand');
  });
});

describe('duplicate', () => {
  test('makes a neighbour that differs only in its name', () => {
    const { run, text } = managed({ '.claude/agents/x/a.md': agentText('# why\ntools: Read') });
    run('duplicateAgent', 'second', { of: '.claude/agents/x/a.md', typed: 'second' });
    expect(text('.claude/agents/x/second.md')).toBe(agentText('# why\ntools: Read', 'second'));
  });

  test.each([...ODD_NAMES, '', '..', '-a', 'a:b', 'a/b', 'reviewer', 'Explore', 'taken'])(
    'refuses the name %j',
    (typed) => {
      const files = { [AGENT]: agentText(''), '.claude/agents/taken.md': agentText('', 'other') };
      expect(managed(files).plans('duplicateAgent', { typed })).toMatchObject([
        { refusal: expect.any(String), changes: [] },
      ]);
    },
  );

  test("and delete keep a plugin's list of agents in step", () => {
    const file = 'kit/.claude-plugin/plugin.json';
    const { run, text, agent } = managed({
      [file]: '{"name":"kit","agents":"./agents/a.md"}',
      'kit/agents/a.md': agentText('', 'a'),
    });
    run('duplicateAgent', 'b', { of: 'kit/agents/a.md', typed: 'b' });
    expect(statusOf(agent('kit/agents/b.md'))).toBe('active');
    run('deleteAgent', 'kit/agents/a.md', { of: 'kit/agents/a.md' });
    expect(JSON.parse(text(file)).agents).toEqual(['./agents/b.md']);
  });
});

describe('delete', () => {
  test('names the references that break, and the memory that stays', () => {
    const { run, text } = managed({
      [AGENT]: agentText('memory: project'),
      '.claude/agents/boss.md': agentText('tools: Agent(reviewer)', 'boss'),
      '.claude/agent-memory/reviewer/MEMORY.md': 'note',
    });
    expect(run('deleteAgent', AGENT).consequences).toEqual([
      'These references to reviewer will no longer reach it: .claude/agents/boss.md:4.',
      'Its memory stays in .claude/agent-memory/reviewer/MEMORY.md.',
    ]);
    expect(text()).toBeUndefined();
  });

  test('names the agent that comes out of its shadow', () => {
    const { run } = managed({ [AGENT]: agentText(''), [PERSONAL]: agentText('') });
    expect(run('deleteAgent', AGENT).consequences).toEqual([`${PERSONAL} will take its name.`]);
  });
});

describe('move', () => {
  test("offers the user's own places, and no installed plugin", () => {
    const { plans } = managed({
      ...installedPlugin('theirs', { 'agents/k.md': agentText('', 'k') }),
      ...KIT,
      [AGENT]: agentText(''),
      'web/.claude/settings.json': '{}',
    });
    expect(
      plans('moveAgent')
        .map(({ title }) => title)
        .sort(),
    ).toEqual(['Personal', 'Plugin kit', 'Project project/web']);
  });

  test('of a plain agent asks nothing, and never overwrites', () => {
    const { run, text, write, plans } = managed(agentText(''));
    expect(run('moveAgent', 'Personal').consequences).toEqual([]);
    expect([text(AGENT), text(PERSONAL)]).toEqual([undefined, agentText('')]);
    write(AGENT, 'other');
    expect(plans('moveAgent')[0]).toMatchObject({
      refusal: `${PERSONAL} exists already.`,
      changes: [],
    });
  });

  test('keeps its subfolder, but not in a plugin, where that would lengthen its name', () => {
    const of = '.claude/agents/team/a.md';
    const moved = (title) =>
      managed({ ...KIT, [of]: agentText('') }).run('moveAgent', title, { of }).changes[0].to;
    expect(moved('Personal')).toBe('/home/me/.claude/agents/team/a.md');
    expect(moved('Plugin kit')).toBe('/project/kit/agents/a.md');
  });

  test('leaves its memory alone, and says so where the agent would miss it', () => {
    const memory = '.claude/agent-memory/reviewer/MEMORY.md';
    const files = { ...KIT, [AGENT]: agentText('memory: project'), [memory]: 'Notes.' };
    const { run, text } = managed(files);
    expect(run('moveAgent', 'Plugin kit').consequences).toContain(
      `It will start without its memory, which stays in ${memory}.`,
    );
    expect(text(memory)).toBe('Notes.');
  });

  test('into a plugin names the fields and references that stop working', () => {
    const { run } = managed({
      ...KIT,
      [AGENT]: agentText('permissionMode: plan\nhooks: {}\nmodel: opus'),
      [SETTINGS]: denying('Agent(reviewer)'),
    });
    expect(run('moveAgent', 'Plugin kit').consequences).toEqual([
      'Its name will be kit:reviewer.',
      'These references to reviewer will no longer reach it: .claude/settings.json:1.',
      'A plugin ignores these fields: permissionMode and hooks.',
    ]);
  });

  test('out of a plugin names what it loses, and what wakes up', () => {
    const of = 'kit/agents/a.md';
    const { run } = managed({
      ...KIT,
      'kit/skills/style/SKILL.md': 'Style.',
      [of]: '---\nskills: style\npermissionMode: bypassPermissions\n---\nRead ${CLAUDE_PLUGIN_ROOT}/x',
    });
    expect(run('moveAgent', 'Project project', { of }).consequences).toEqual([
      'Its name will be a.',
      'It will not load there: it has no valid name.',
      'These fields, which a plugin ignores, will take effect: permissionMode.',
      'These will no longer lead to its plugin: CLAUDE_PLUGIN_ROOT.',
      'It will not find: the skill style.',
    ]);
  });

  test('between project and personal names what stays behind', () => {
    const hooks =
      'hooks: { Stop: [{ hooks: [{ type: command, command: $CLAUDE_PROJECT_DIR/a.sh }] }] }';
    const { run } = managed({
      [AGENT]: agentText(`skills: ours, mine\n${hooks}`),
      '.claude/skills/ours/SKILL.md': 'Ours.',
      '~/.claude/skills/mine/SKILL.md': 'Mine.',
    });
    expect(run('moveAgent', 'Personal').consequences).toEqual([
      'In other projects it will lack: the skill ours and the scripts of its hooks.',
    ]);
    expect(run('moveAgent', 'Project project', { of: PERSONAL }).consequences).toEqual([
      'For other people it will lack: the skill mine.',
    ]);
  });

  test('into a package names the references from above it', () => {
    const { run } = managed({
      [AGENT]: agentText(''),
      [SETTINGS]: '{"agent":"reviewer"}',
      'web/.claude/settings.json': '{"agent":"reviewer"}',
    });
    expect(run('moveAgent', 'Project project/web').consequences).toEqual([
      'These references to reviewer will no longer reach it: .claude/settings.json:1.',
    ]);
  });

  test.each(ODD_NAMES)('keeps the file of %j in the folder that it names', (name) => {
    expect(managed(named(name)).run('moveAgent', 'Personal').changes).toEqual([
      { kind: 'move', file: `/project/${AGENT}`, to: '/home/me/.claude/agents/reviewer.md' },
    ]);
  });
});

test("a copy of an installed plugin's agent gets the name and description that it now needs", () => {
  const files = installedPlugin('kit', { 'agents/deep/k.md': '---\ntools: Read\n---\nLook.\n' });
  const { run, agent, text } = managed(files);
  const of = Object.keys(files).at(-1);
  run('copyToProject', 'Project project', { of });
  expect(agent('.claude/agents/k.md')).toMatchObject({ name: 'k', fault: undefined });
  expect(text(of)).toBe(files[of]);
});

describe('disable and enable', () => {
  test.each(['reviewer', ...ODD_NAMES])('undo each other for %j', (name) => {
    const { run, agent, text } = managed({ [AGENT]: named(name), [SETTINGS]: denying('Bash') });
    run('disableAgent', SETTINGS);
    expect(statusOf(agent())).toBe('denied');
    run('enableAgent', SETTINGS);
    expect(JSON.parse(text(SETTINGS))).toEqual({ permissions: { deny: ['Bash'] } });
  });

  test.each([
    ['[X]', '[]'],
    ['["a", X]', '["a"]'],
    ['[X, X, "a", X, X, "b"]', '["a", "b"]'],
    ['[\r\n\t"a",\r\n\tX\r\n]', '[\r\n\t"a"\r\n]'],
  ])('keep the layout of %j', (before, after) => {
    const settings = (list) => `\uFEFF{ "permissions": { "deny": ${list} } }`;
    const denied = settings(before.replaceAll('X', '"Agent(reviewer)"'));
    const { run, text } = managed({ [AGENT]: agentText(''), [SETTINGS]: denied });
    run('enableAgent', SETTINGS);
    expect(text(SETTINGS)).toBe(settings(after));
  });

  test('create a settings file that is missing', () => {
    const { run, text } = managed(agentText(''));
    run('disableAgent', LOCAL);
    expect(JSON.parse(text(LOCAL))).toEqual({ permissions: { deny: ['Agent(reviewer)'] } });
  });

  test.each([
    '{ // note\n}',
    '[]',
    '{"permissions":1}',
    '{"permissions":{"deny":"Bash"}}',
    '{"permissions":null}',
    '{"env":"on"}',
  ])('leave %j alone', (settings) => {
    const { run } = managed({ [AGENT]: agentText(''), [SETTINGS]: settings });
    expect(run('disableAgent', SETTINGS)).toMatchObject({
      refusal: expect.stringContaining('Mend it'),
      changes: [],
    });
  });

  test('say that a deny at another level wins', () => {
    const policy = '/etc/claude-code/managed-settings.json';
    const rule = denying('Agent(reviewer)');
    const { plans, run } = managed({
      [AGENT]: agentText(''),
      [SETTINGS]: rule,
      [LOCAL]: denying('Task(reviewer)'),
      [policy]: rule,
    });
    const byTitle = Object.fromEntries(plans('enableAgent').map((plan) => [plan.title, plan]));
    expect(byTitle[policy]).toMatchObject({
      refusal: expect.stringContaining('managed'),
      changes: [],
    });
    expect(byTitle[LOCAL].note).toContain(`still disabled by ${policy} and ${SETTINGS}`);
    expect(run('enableAgent', 'All of these').note).toContain(`still disabled by ${policy}:`);
    expect(plans('enableAgent').map(({ title }) => title)).toEqual([policy]);
  });

  test('ask before removing a rule that covers other agents', () => {
    const { run } = managed({ [AGENT]: agentText(''), [SETTINGS]: denying('Agent') });
    expect(run('enableAgent', SETTINGS).consequences).toEqual([
      'This removes the rule Agent, which also covers other agents.',
    ]);
  });
});

test('the default agent is set and unset, with a word on the other levels', () => {
  const { run, agent } = managed({ [AGENT]: agentText(''), [LOCAL]: '{"agent":"Plan"}' });
  expect(run('setDefaultAgent', SETTINGS).note).toBe(
    `${LOCAL} still makes Plan the default agent.`,
  );
  expect(run('setDefaultAgent', LOCAL).note).toBeUndefined();
  expect(run('unsetDefaultAgent', LOCAL).note).toBe(
    `${SETTINGS} still makes reviewer the default agent.`,
  );
  expect(run('unsetDefaultAgent', SETTINGS).note).toBeUndefined();
  expect(isDefaultAgent(agent())).toBe(false);
});

describe('naming an agent to Claude Code', () => {
  test('is plain for a plain name', () => {
    const agent = project(agentText('')).agent();
    expect(mentionOf(agent)).toBe('@agent-reviewer');
    expect(disallowFlagOf(agent)).toBe('--disallowedTools "Agent(reviewer)"');
  });

  test.each(ODD_NAMES)('keeps %j one word', (name) => {
    const agent = project(named(name)).agent();
    expect(parse(disallowFlagOf(agent))).toEqual(['--disallowedTools', `Agent(${name})`]);
    expect(launchOf(agent).args).toEqual(['--agent', name]);
    expect(mentionOf(agent)).toBe(`@"${name} (agent)"`);
  });

  test('quotes for PowerShell on Windows', () => {
    const agent = project(named("it's $x"), { platform: 'win32' }).agent();
    expect(disallowFlagOf(agent)).toBe("--disallowedTools 'Agent(it''s $x)'");
  });

  test('loads a plugin under development, and starts in the package', () => {
    const { agent } = project({
      ...KIT,
      'kit/agents/a.md': agentText(''),
      [`web/${AGENT}`]: agentText(''),
    });
    expect(launchOf(agent('kit/agents/a.md')).args).toEqual([
      '--plugin-dir',
      '/project/kit',
      '--agent',
      'kit:reviewer',
    ]);
    expect(launchOf(agent(`web/${AGENT}`)).cwd).toBe('/project/web');
  });
});
