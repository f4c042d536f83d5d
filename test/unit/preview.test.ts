import { describe, expect, test } from 'vitest';
import { agentNamed } from '../../server/src/claude/agents/collection';
import { comparisonOf } from '../../server/src/editing/preview/comparison';
import { previewOf } from '../../server/src/editing/preview/preview';
import { sightingOf } from '../../server/src/editing/preview/viewpoint';
import { AGENT, project } from '../support/project';

const SETTINGS = '.claude/settings.json';
const agent = (fields, name = 'reviewer') =>
  `---\nname: ${name}\ndescription: Reviews.\n${fields}\n---\n\nReview.\n`;

const preview = (fields, others = {}) =>
  previewOf(project({ [AGENT]: agent(fields), ...others }).agent());
const view = (fields, others = {}, mode = 'background') => preview(fields, others).modes[mode];
const settings = (values) => ({ [SETTINGS]: JSON.stringify(values) });
const names = (groups) => groups.flatMap(({ tools }) => tools.map(({ name }) => name));

describe('the opening sentence', () => {
  test.for([
    [
      'tools: Read',
      'It can read files, but cannot write files, run commands, reach the network or delegate.',
    ],
    [
      'tools: Read, Bash',
      'It can read files and run commands, and through commands also write files and reach the network, but cannot delegate.',
    ],
    ['', 'It can read files, write files, run commands, reach the network and delegate.'],
    [
      'tools: Read, Edit, mcp__db',
      'It can read files, write files and use MCP tools, and has no built-in tool to run commands, reach the network or delegate.',
    ],
    [
      'tools: Skill',
      'It cannot read files, write files, run commands, reach the network or delegate.',
    ],
    ['tools: []', 'It has no tools, so it can only answer from what it is told.'],
    ['tools: Nope', 'Claude Code refuses to start it, as it gets none of the tools it lists.'],
  ])('for "%s"', ([fields, sentence]) => {
    expect(view(fields).summary).toBe(sentence);
  });

  test('counts only what the agents that it may start can do', () => {
    const writer = { '.claude/agents/writer.md': agent('tools: Write', 'writer') };
    const answers = (mode) =>
      view('tools: Read, Agent(writer)', writer, mode).powers.map(({ answer }) => answer);
    expect(answers('main')).toEqual(['yes', 'via agents', 'no', 'no', 'yes']);
    expect(answers('background')).toEqual(['yes', 'via agents', 'via agents', 'via agents', 'yes']);
  });
});

describe('tools', () => {
  const fields = `tools: Read, Bash, WebFetch, Nope, CronList, AskUserQuestion, Skill
disallowedTools: Skill
memory: project
mcpServers: [{ db: { command: db } }]`;
  const { tools } = view(fields, settings({ permissions: { deny: ['WebFetch'] } }));

  test('each stage holds what it takes or adds', () => {
    const byStep = Object.fromEntries(
      tools.stages.map(({ step, groups }) => [step, names(groups)]),
    );
    expect(byStep).toEqual({
      pool: ['Nope'],
      disallowedTools: ['Skill'],
      tools: expect.arrayContaining(['Edit', 'Write', 'Agent']),
      subagent: ['AskUserQuestion'],
      background: ['CronList'],
      settings: ['WebFetch'],
      memory: ['Edit', 'Write'],
      mcpServers: ['mcp__db__*'],
    });
  });

  test('the stages add up to what is granted', () => {
    const effects = tools.stages.flatMap(({ effect }) => effect.split(', '));
    const change = (effect) =>
      Number(/\d+/.exec(effect)) * (/considered|adds/.test(effect) ? 1 : -1);
    expect(effects.reduce((sum, effect) => sum + change(effect), 0)).toBe(5);
    expect(names(tools.granted)).toEqual(['Read', 'Bash', 'Edit', 'Write', 'mcp__db__*']);
  });

  test('a reason leads to the line that decided', () => {
    const denied = tools.withheld.find(({ tools: [{ name }] }) => name === 'WebFetch');
    expect(denied.reason.source).toMatchObject({
      file: `/project/${SETTINGS}`,
      label: `${SETTINGS}:1`,
    });
    expect(tools.granted[0].tools[1].source.range.start).toEqual({ line: 3, character: 13 });
  });

  test('the other run modes are told by their difference', () => {
    expect(tools.differences).toEqual([
      'In the foreground it also gets `CronList`.',
      'As the main agent it also gets `CronList` and `AskUserQuestion`, and lacks `mcp__db__*`.',
    ]);
  });
});

describe('how it runs', () => {
  const startingIn = (defaultMode) => settings({ permissions: { defaultMode } });

  test.for([
    ['', {}, 'background', 'inherit'],
    ['permissionMode: manual', {}, 'background', 'default'],
    ['permissionMode: nonsense', {}, 'background', 'inherit'],
    ['permissionMode: bypassPermissions', {}, 'background', 'inherit'],
    ['permissionMode: bypassPermissions', {}, 'main', 'bypassPermissions'],
    ['permissionMode: plan', startingIn('acceptEdits'), 'background', 'acceptEdits'],
    ['permissionMode: plan', startingIn('dontAsk'), 'background', 'plan'],
    ['permissionMode: plan', startingIn('acceptEdits'), 'main', 'plan'],
  ])('permission mode for "%s" with %j, %s', ([fields, others, mode, expected]) => {
    expect(view(fields, others, mode).running.permissionMode.value).toBe(expected);
  });

  test('a wrong value is said to be ignored', () => {
    const { turns, isolation } = view('maxTurns: 0\nisolation: worktree').running;
    expect([turns.value, isolation.value]).toEqual(['no limit', 'worktree']);
    expect(turns.reasons[0].text).toContain('ignored');
  });

  test.for([
    ['sonnet', 1_000_000],
    ['claude-sonnet-4-6', 200_000],
    ['claude-sonnet-4-6[1m]', 1_000_000],
    ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 200_000],
    ['some-newer-model', null],
  ])('the window of %s', ([model, window]) => {
    expect(view(`model: ${model}`).context.window).toBe(window);
  });
});

describe('hooks', () => {
  const handlers = [{ type: 'command', command: 'true' }];
  const hooks = settings({
    hooks: {
      SubagentStart: [
        { matcher: 'reviewer', hooks: handlers },
        { matcher: 'other', hooks: handlers },
      ],
    },
  });
  const own = `hooks: { PreToolUse: [{ matcher: Bash, hooks: ${JSON.stringify(handlers)} }] }`;
  const trust = { '~/.claude.json': '{"projects":{"/project":{"hasTrustDialogAccepted":true}}}' };
  const running = (...args) => view(...args).hooks.map(({ event, canRun }) => `${event} ${canRun}`);

  test('its own wait for trust, and those of settings do not', () => {
    expect(running(own, hooks)).toEqual(['PreToolUse false', 'SubagentStart true']);
    expect(running(own, { ...hooks, ...trust })).toEqual(['PreToolUse true', 'SubagentStart true']);
  });

  test('one for a tool that the agent lacks is left out, or said not to run if it is its own', () => {
    const shared = settings({ hooks: { PostToolUse: [{ matcher: 'Write', hooks: handlers }] } });
    const others = { ...shared, ...trust };
    expect(running(`tools: Read\n${own}`, others)).toEqual(['PreToolUse false']);
    expect(running(`tools: Monitor, Write\n${own}`, others)).toEqual([
      'PreToolUse true',
      'PostToolUse true',
    ]);
  });

  test('the main agent does not start as a subagent', () => {
    expect(running('', hooks, 'main')).toEqual([]);
  });
});

describe('delegation', () => {
  test('a list of agents limits only the main agent, and denied ones drop out', () => {
    const denied = settings({ permissions: { deny: ['Agent(Plan)'] } });
    const { modes } = preview('tools: Agent(Explore, Plan)', denied);
    expect(modes.main.delegation.starts.reasons[0].text).toBe('Only `Explore`.');
    expect(modes.background.delegation.starts.value).toBe('any agent');
  });

  test('it shows who names the agent, and the limits in force', () => {
    const { namedBy, depth, starts } = view('', {
      ...settings({ env: { CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: '1' } }),
      '.claude/agents/lead.md': agent('tools: Agent(reviewer)', 'lead'),
    }).delegation;
    expect(namedBy.reasons.map(({ source }) => source.label)).toEqual(['.claude/agents/lead.md:4']);
    expect([depth.value, starts.value]).toEqual(['1 level', 'no agent']);
  });

  test('Explore cannot be resumed', () => {
    const { modes } = previewOf(agentNamed(project({}).session, 'Explore'));
    expect(modes.background.delegation.resuming.value).toBe('no');
  });
});

describe('an agent that is not on offer', () => {
  test('broken frontmatter does not pass for one with every tool', () => {
    const { modes, obstacle } = preview('tools: Read\noops');
    expect(modes).toBeNull();
    expect(obstacle).toMatchObject({ label: 'does not load', source: { label: `${AGENT}:5` } });
  });

  test('a shadowed one points at the winner', () => {
    const { obstacle } = preview('', { '.claude/agents/z.md': agent('') });
    expect(obstacle).toMatchObject({
      label: 'shadowed',
      source: { label: '.claude/agents/z.md:1' },
    });
  });

  test('it has no powers in the comparison', () => {
    const files = {
      [AGENT]: agent(''),
      ...settings({ permissions: { deny: ['Agent(reviewer)'] } }),
    };
    const [row] = comparisonOf(project(files).workspace).rows;
    expect(row).toMatchObject({ name: 'reviewer', remark: 'denied', profile: null });
  });
});

test('no secret reaches the preview or the comparison', () => {
  const server = { command: 'db', args: ['SECRET'], env: { KEY: 'SECRET' } };
  const hook = { type: 'http', url: 'https://example.com/SECRET', headers: { Key: 'SECRET' } };
  const hooks = { PreToolUse: [{ hooks: [hook] }] };
  const place = project({
    [AGENT]: agent(
      `mcpServers: [${JSON.stringify({ own: server })}]\nhooks: ${JSON.stringify(hooks)}`,
    ),
    '.mcp.json': JSON.stringify({ mcpServers: { db: server } }),
    'CLAUDE.md': '@.env',
    '.env': 'KEY=SECRET',
    ...settings({ env: { KEY: 'SECRET' }, hooks }),
  });
  const output = JSON.stringify([previewOf(place.agent()), comparisonOf(place.workspace)]);
  for (const shown of ['mcp__own__*', 'mcp__db__*', 'HTTP', '.env'])
    expect(output).toContain(shown);
  expect(output).not.toContain('SECRET');
});

test('another start folder and platform give another answer', () => {
  const place = project({
    [AGENT]: agent('tools: Bash, Grep, WebFetch'),
    'web/.claude/settings.json': '{ "permissions": { "deny": ["WebFetch"] } }',
  });
  const sighting = (viewpoint) => sightingOf(place.agent(), [place.workspace], viewpoint);
  const granted = (viewpoint) =>
    names(previewOf(sighting(viewpoint).agent).modes.background.tools.granted);
  expect(sighting({}).folders.map(({ label }) => label)).toEqual(['project', 'project/web']);
  expect(granted({ folder: '/gone' })).toEqual(['Bash', 'WebFetch']);
  expect(granted({ folder: '/project/web', platform: 'win32' })).toEqual(['Grep', 'Bash']);
});

describe.each(['BEDROCK', 'VERTEX', 'FOUNDRY'])('with CLAUDE_CODE_USE_%s', (provider) => {
  const there = (fields, env = {}) =>
    view(fields, settings({ env: { [`CLAUDE_CODE_USE_${provider}`]: '1', ...env } }));

  test.for([
    ['model: sonnet', 'sonnet'],
    ['', 'default'],
  ])('"%s" claims no version, effort or window', ([fields, model]) => {
    const { running, context } = there(fields);
    expect([running.model.value, running.effort.value]).toEqual([model, 'default']);
    expect(context.window).toBeNull();
  });

  test('a pinned alias is known', () => {
    const id = 'us.anthropic.claude-sonnet-4-5-v1:0';
    const { running, context } = there('model: sonnet', { ANTHROPIC_DEFAULT_SONNET_MODEL: id });
    expect([running.model.value, context.window]).toEqual([id, 200_000]);
    expect(running.model.reasons[0].text).toContain('`ANTHROPIC_DEFAULT_SONNET_MODEL` pins');
  });
});

test('a guard that fails closed and lacks its script is said to block', () => {
  const hook = '{ type: command, command: node gone.mjs, onFailure: block }';
  const [{ verdict }] = view(`hooks: { PreToolUse: [{ hooks: [${hook}] }] }`).hooks;
  expect(verdict).toMatch(/does not exist\. So it blocks every call/);
});

test.for([
  ['isolation: remote', 'isolation', 'remote'],
  ['isolation: Worktree', 'isolation', 'none'],
  ['maxTurns: "5"', 'turns', '5'],
  ['maxTurns: 0', 'turns', 'no limit'],
  ['maxTurns: [5]', 'turns', 'no limit'],
])('"%s" counts if the schema takes it', ([fields, fact, value]) => {
  expect(view(fields).running[fact].value).toBe(value);
});

test('agents that can do the same share a profile in the comparison', () => {
  const { rows, profiles } = comparisonOf(
    project({
      '.claude/agents/a.md': agent('tools: Read', 'a'),
      '.claude/agents/b.md': agent('tools: Read', 'b'),
      '.claude/agents/c.md': agent('tools: Read\nmodel: haiku', 'c'),
    }).workspace,
  );
  const [a, b, c] = rows.map(({ profile }) => profile);
  expect(a).toBe(b);
  expect([profiles[a].model, profiles[c].model]).toEqual(['inherit', 'haiku']);
});
