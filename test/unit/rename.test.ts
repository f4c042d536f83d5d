import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { documentAt } from '../../server/src/claude/workspace/documents';
import { planRename } from '../../server/src/editing/rename/rename';
import { realDisk } from '../../server/src/host/disk';
import { TrackingHost } from '../../server/src/host/tracking-host';
import { folder } from '../support/folder';
import { AGENT, agentText, project } from '../support/project';

const SETTINGS = '.claude/settings.json';
const PERSONAL = '~/.claude/settings.json';
const RENAMED = '.claude/agents/critic.md';
const deny = (rule) => `{ "permissions": { "deny": ["${rule}"] } }`;
const matcher = (text) => `{ "hooks": { "SubagentStop": [{ "matcher": "${text}" }] } }`;

/** Plans the rename of an agent, and carries it out, prose included. */
function rename(files, name = 'critic', from = AGENT) {
  const place = project({ [from]: agentText(''), ...files });
  const plan = planRename(place.agent(from), name);
  const changes = plan.refusal ? [] : [...plan.changes, ...plan.prose];
  const edits = changes.filter(({ kind }) => kind === 'edit');
  place.apply([
    ...edits.toSorted((one, other) => other.edits[0].start - one.edits[0].start),
    ...changes.filter(({ kind }) => kind !== 'edit'),
  ]);
  return { ...place, ...plan };
}

test('changes the name, the file and the memory folder', () => {
  const { text, warnings } = rename({
    [AGENT]: agentText('memory: project', '"reviewer" # Kept.').replaceAll('\n', '\r\n'),
    '.claude/agent-memory/reviewer/notes/a.md': 'Learnt.',
    '.claude/agent-memory-local/reviewer/MEMORY.md': 'Learnt earlier.',
    '~/.claude/agent-memory/reviewer/MEMORY.md': 'Of another project.',
  });
  expect(text(AGENT)).toBeUndefined();
  expect(text(RENAMED)).toBe(
    agentText('memory: project', '"critic" # Kept.').replaceAll('\n', '\r\n'),
  );
  expect(text('.claude/agent-memory/critic/notes/a.md')).toBe('Learnt.');
  expect(text('.claude/agent-memory-local/critic/MEMORY.md')).toBe('Learnt earlier.');
  expect(text('~/.claude/agent-memory/reviewer/MEMORY.md')).toBe('Of another project.');
  expect(warnings).toEqual([]);
});

test('leaves a file that has another name, and quotes a name that YAML would misread', () => {
  const { text } = rename({}, 'true', '.claude/agents/a.md');
  expect(text('.claude/agents/a.md')).toBe(agentText('', '"true"'));
});

test.each([
  ['.claude/agents/lead.md', agentText('tools: Agent(Plan, NAME), Read', 'lead')],
  ['.claude/skills/audit/SKILL.md', '---\ncontext: fork\nagent: NAME\n---\n'],
  ['.claude/commands/audit.md', "---\ncontext: fork\nagent: 'NAME'\n---\n"],
  [SETTINGS, '\uFEFF{ "agent": "NAME", "permissions": { "allow": ["Task(NAME)"] } }'],
  [SETTINGS, deny('Agent(NAME)", "Agent(subagent_type:NAME)')],
  [SETTINGS, matcher('NAME')],
  [SETTINGS, matcher('Plan|NAME, reviewer-two')],
  [SETTINGS, matcher('^NAME$')],
  [SETTINGS, matcher('^(Plan|NAME)$')],
  ['api/.claude/settings.json', deny('Agent(NAME)')],
  ['CLAUDE.md', 'Ask a reviewer, or the NAME agent: `NAME`, @agent-NAME. Not `reviewer.sh`.'],
])('follows a reference in %s: %j', (name, template) => {
  const { text, warnings } = rename({ [name]: template.replaceAll('NAME', 'reviewer') });
  expect(text(name)).toBe(template.replaceAll('NAME', 'critic'));
  expect(warnings).toEqual([]);
});

test('keeps prose apart from what must change', () => {
  const { changes, prose, pathOf } = rename({ 'CLAUDE.md': 'Use `reviewer`.' });
  expect(prose.map(({ file }) => file)).toEqual([pathOf('CLAUDE.md')]);
  expect(changes.map(({ file }) => file)).not.toContain(pathOf('CLAUDE.md'));
});

test('anchors a matcher that the new name turns into a pattern', () => {
  const { text } = rename({ [SETTINGS]: matcher('Plan|reviewer') }, 'v2.critic');
  expect(text(SETTINGS)).toBe(matcher('^(Plan|v2.critic)$'));
});

describe('a matcher goes on to select the same other agents', () => {
  const beside = (other) => ({ '.claude/agents/b.md': agentText('', other) });

  test.each([
    ['reviewer', 'critic', 'planner', 'reviewer|plan.*', 'critic|plan.*'],
    ['reviewer', 'critic', 'critic-two', 'reviewer|plan.*', '^critic$|plan.*'],
    ['reviewer', 'critic', 'critic-two', '^reviewer|reviewer$', '^critic$|^critic$'],
    ['reviewer', 'critic', 'art-critic', '(reviewer|Plan)$', '(^critic$|Plan)$'],
    ['reviewer', 'pose', 'b', 'reviewer|plan.*', '^pose$|plan.*'],
    ['v1.a', 'critic', 'planner', 'v1.a|plan', '^critic$|plan'],
    ['v1.a', 'critic', 'v1-a', '^v1.a$', '^v1.a$|^critic$'],
  ])('when %s becomes %s beside %s: %s', (old, name, other, before, after) => {
    const files = { [AGENT]: agentText('', old), ...beside(other), [SETTINGS]: matcher(before) };
    const { text, warnings } = rename(files, name);
    expect(text(SETTINGS)).toBe(matcher(after));
    expect(warnings).toEqual([]);
  });

  test.each([
    [RENAMED, AGENT, 'reviewer', 'code-reviewer', 'reviewer|x.*|^critic$'],
    ['.claude/agents/lead.md', '.claude/agents/lead.md', 'lead', 'critic-two', '^critic$|x.*'],
  ])('in the frontmatter of %s', (result, file, name, other, after) => {
    const hooks = "hooks: { SubagentStart: [{ matcher: 'reviewer|x.*', hooks: [] }] }";
    const { text, warnings } = rename({ ...beside(other), [file]: agentText(hooks, name) });
    expect(text(result)).toContain(`matcher: '${after}'`);
    expect(warnings).toEqual([]);
  });

  test('or the user is told', () => {
    const { warnings } = rename({ ...beside('v2-a'), [SETTINGS]: matcher('reviewer') }, 'v2.a');
    expect(warnings).toEqual([
      'The hook matcher `reviewer` at `.claude/settings.json:1` will start to apply to `v2-a`.',
    ]);
  });
});

describe('a guard that also serves other agents gains the name and keeps the old one', () => {
  const namesake = { '~/.claude/agents/mine.md': agentText('') };
  const longer = { '.claude/agents/b.md': agentText('', 'code-reviewer') };
  test.each([
    [PERSONAL, {}, deny('Agent(reviewer)'), deny('Agent(reviewer)", "Agent(critic)')],
    [SETTINGS, namesake, deny('Task(reviewer)'), deny('Task(reviewer)", "Task(critic)')],
    [SETTINGS, namesake, matcher('reviewer'), matcher('reviewer|critic')],
    [SETTINGS, longer, matcher('reviewer$'), matcher('reviewer$|^critic$')],
  ])('%s %#', (name, files, before, after) => {
    const { text, warnings } = rename({ ...files, [name]: before });
    expect(text(name)).toBe(after);
    const outside = `This changes \`${PERSONAL}\`, outside the project.`;
    const heir = '`~/.claude/agents/mine.md` will answer to `reviewer` from now on.';
    expect(warnings).toEqual(name === PERSONAL ? [outside] : files === namesake ? [heir] : []);
  });
});

test.each([
  [
    SETTINGS,
    matcher('^rev.*'),
    'The hook matcher `^rev.*` at `.claude/settings.json:1` will no longer',
  ],
  [SETTINGS, matcher('^cri.*'), '`^cri.*` at `.claude/settings.json:1` will start to'],
  [SETTINGS, matcher('^\\u0072eviewer$'), 'will no longer'],
  [SETTINGS, deny('Agent(subagent_type:rev*)'), 'The deny rule `rev*`'],
  [
    SETTINGS,
    deny('Agent(critic)'),
    'The deny rule `critic` at `.claude/settings.json:1` will start to',
  ],
  [SETTINGS, `${deny('Agent(reviewer)')},`, 'The deny rule `reviewer`'],
  [
    '/etc/claude-code/managed-settings.json',
    deny('Agent(reviewer)'),
    'managed-settings.json:1` will no longer',
  ],
])('names what it cannot edit in %s: %j', (name, written, warning) => {
  const { text, warnings } = rename({ [name]: written });
  expect(warnings).toEqual([expect.stringContaining(warning)]);
  expect(text(name)).toBe(written);
});

test('says nothing of a pattern that matches both names', () => {
  expect(rename({ [SETTINGS]: matcher('r.*') }).warnings).toEqual([]);
});

test('names a hook script that tests for the name', () => {
  const hooks = [{ type: 'command', command: 'node guard.mjs' }];
  const { warnings } = rename({
    [SETTINGS]: JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }),
    'guard.mjs': "if (call.agent_type === 'reviewer') block();",
  });
  expect(warnings).toEqual([expect.stringContaining('`guard.mjs` seems to test for `reviewer`')]);
});

test('a copy takes neither the references nor the memory of its original', () => {
  const copy = '.claude/agents/reviewer2.md';
  const files = {
    [AGENT]: agentText('memory: project'),
    [copy]: agentText('memory: project'),
    [SETTINGS]: '{ "agent": "reviewer", "permissions": { "deny": ["Agent(reviewer)"] } }',
    '.claude/agent-memory/reviewer/MEMORY.md': 'Learnt.',
  };
  const { changes, warnings, pathOf } = rename(files, 'critic', copy);
  expect(changes.map(({ file }) => file)).toEqual([pathOf(copy)]);
  expect(warnings).toEqual([
    expect.stringContaining('The deny rule'),
    expect.stringContaining('stays there'),
  ]);
});

test('a personal agent is outside the project, and other projects may name it', () => {
  const { warnings } = rename({}, 'critic', '~/.claude/agents/reviewer.md');
  expect(warnings).toEqual([
    expect.stringContaining('`~/.claude/agents/reviewer.md`, outside'),
    expect.stringContaining('Other projects'),
  ]);
});

test.each(['critic', 'kit:critic'])(
  "a plugin's agent becomes %s, in its manifests too",
  (typed) => {
    const files = {
      'kit/agents/reviewer.md': '---\ndescription: Reviews.\n---\n',
      'kit/.claude-plugin/plugin.json': '{ "name": "kit", "agents": ["./agents/NAME.md"] }',
      '.claude-plugin/marketplace.json':
        '{ "plugins": [{ "name": "kit", "source": "./kit", "agents": "./agents/NAME.md" }] }',
      'kit/skills/audit/SKILL.md': '---\ncontext: fork\nagent: NAME\n---\n',
      'kit/hooks/hooks.json': matcher('^kit:NAME$'),
      [SETTINGS]: deny('Agent(kit:NAME)'),
    };
    const named = (name) =>
      Object.entries(files).map(([path, text]) => [
        path.replace('reviewer', name),
        text.replace('NAME', name),
      ]);
    const place = rename(Object.fromEntries(named('reviewer')), typed, 'kit/agents/reviewer.md');
    expect(named('critic').map(([path]) => [path, place.text(path)])).toEqual(named('critic'));
    expect(place.agent('kit/agents/critic.md')).toMatchObject({
      name: 'kit:critic',
      fault: undefined,
    });
  },
);

test.each([
  ['a:b', {}, 'holds a colon'],
  ['-a', {}, 'starts with a dash'],
  [' ', {}, 'is empty'],
  ['a'.repeat(255), {}, 'too long'],
  ['../a', {}, 'Use letters'],
  ['a---b', {}, 'without `---`'],
  ['Plan', {}, 'taken by a built-in'],
  [
    'critic',
    { '~/.claude/agents/a.md': agentText('', 'critic') },
    'taken by `~/.claude/agents/a.md`',
  ],
  ['critic', { 'api/.claude/agents/a.md': agentText('', 'critic') }, 'taken by `api/'],
  ['critic', { [RENAMED]: agentText('', 'other') }, 'exists already'],
  ['a.b', { '.claude/agent-memory/a-b/MEMORY.md': '' }, 'taken by the memory'],
  ['critic', { [AGENT]: '---\nname: reviewer\nx: "\n---\n' }, 'Mend this agent first'],
])('refuses %j', (name, files, reason) => {
  expect(rename(files, name).refusal).toContain(reason);
});

test('refuses a managed agent', () => {
  expect(rename({}, 'critic', '/etc/claude-code/.claude/agents/a.md').refusal).toContain(
    'not yours',
  );
});

test('edits a matcher once that has the name twice', () => {
  const { text } = rename({ [SETTINGS]: matcher('reviewer|reviewer') }, 'a.b');
  expect(text(SETTINGS)).toBe(matcher('^(a.b|a.b)$'));
});

test.each([
  [{ [SETTINGS]: deny('Edit(.claude/agents/reviewer.md)') }, `no longer apply to \`${RENAMED}\``],
  [{ [SETTINGS]: deny('Read(.claude/agent-memory/reviewer/**)') }, 'The deny rule `Read('],
  [{ [SETTINGS]: deny('Edit(**/critic/**)') }, 'will start to apply'],
  [{ '.gitignore': '.claude/agent-memory/reviewer/' }, 'Git ignores'],
  [{ [AGENT]: agentText('skills: [*own]', '&own reviewer') }, '`skills` shares the name'],
  [
    {
      '.claude/agents/lead.md': agentText(
        'hooks: { PreToolUse: [{ hooks: [{ type: command, command: node guard.mjs }] }] }',
        'lead',
      ),
      'guard.mjs': "if (call.tool_input.subagent_type === 'reviewer') block();",
    },
    '`guard.mjs` seems to test',
  ],
])('names what else holds on to the old name: %j', (files, warning) => {
  const { warnings } = rename({ '.claude/agent-memory/reviewer/MEMORY.md': '', ...files });
  expect(warnings).toEqual([expect.stringContaining(warning)]);
});

test('says nothing of a rule or an ignore pattern that covers both paths', () => {
  const files = { [SETTINGS]: deny('Edit(.claude/**)'), '.gitignore': '.claude' };
  expect(rename(files).warnings).toEqual([]);
});

describe.skipIf(process.platform !== 'linux')('on a real disk', () => {
  function plan({ root, home, pathOf }, name = 'critic', platform = 'linux') {
    const host = new TrackingHost({ disk: realDisk, platform, home, env: {} });
    const workspace = { host, root, platform, isProjectOnly: false, looseFiles: [] };
    return planRename(documentAt(workspace, pathOf(AGENT)).agent, name);
  }

  test('a change of case overwrites no file where case counts, also on macOS', () => {
    const place = folder({ [AGENT]: agentText('') });
    expect(plan(place, 'Reviewer', 'darwin').changes.at(-1).to).toMatch(/Reviewer\.md$/);
    place.write('.claude/agents/Reviewer.md', agentText('', 'other'));
    expect(plan(place, 'Reviewer', 'darwin').refusal).toContain('exists already');
  });

  test('asks before it edits through a link that leaves the project', () => {
    const place = folder({ '~/shared.md': agentText(''), '.claude/agents/notes.txt': '' });
    symlinkSync(place.pathOf('~/shared.md'), place.pathOf(AGENT));
    expect(plan(place).warnings).toEqual(['This changes `~/shared.md`, outside the project.']);
  });

  test('moves the memory of an agent that a link leads to, and names the link', () => {
    const place = folder({
      [AGENT]: agentText('memory: project'),
      '.claude/agent-memory/reviewer/MEMORY.md': 'Learnt.',
      '~/.claude/agents/notes.txt': '',
    });
    symlinkSync(place.pathOf(AGENT), place.pathOf('~/.claude/agents/link.md'));
    const { changes, warnings } = plan(place);
    expect(changes.map(({ to }) => to)).toContain(place.pathOf('.claude/agent-memory/critic'));
    expect(warnings).toEqual(['The link `~/.claude/agents/link.md` will lead nowhere.']);
  });
});

test('follows a name that settings must write with escapes', () => {
  const settings = (name) =>
    JSON.stringify({ agent: name, permissions: { deny: [`Agent(${name})`] } });
  const files = { [AGENT]: agentText('', `'say "hi"'`), [SETTINGS]: settings('say "hi"') };
  const { text, warnings } = rename(files);
  expect(text(SETTINGS)).toBe(settings('critic'));
  expect(warnings).toEqual([]);
});

test('a shadowed agent keeps the hooks that it has for its own name', () => {
  const personal = '~/.claude/agents/mine.md';
  const own = (name) => agentText(`hooks: { Stop: [{ matcher: ${name}, hooks: [] }] }`, name);
  const { text } = rename(
    { [AGENT]: agentText(''), [personal]: own('reviewer') },
    'critic',
    personal,
  );
  expect(text(personal)).toBe(own('critic'));
});
