import { describe, expect, test } from 'vitest';
import { agentsAcross } from '../../server/src/editing/tree/agents';
import { colorNamed, colorNames, colorOf, swatchOf } from '../../server/src/editing/tree/colors';
import { groupAgents } from '../../server/src/editing/tree/groups';
import { partsOf } from '../../server/src/editing/tree/parts';
import { choiceOf, summaryOf } from '../../server/src/editing/tree/row';
import manifest from '../../package.json';
import { installedPlugin } from '../support/installed-plugin';
import { AGENT, agentText, project } from '../support/project';

/** The tree as indented lines, without the built-in agents. */
function outline(workspaces, workspaceOf = () => workspaces[0]) {
  const lines = (rows, indent) =>
    rows.flatMap((row) =>
      typeof row === 'string'
        ? indent + row
        : [`${indent}${row.label} (${row.count})`, ...lines(row.children, `${indent}  `)],
    );
  const groups = groupAgents(agentsAcross(workspaces, workspaceOf), ({ name }) => name);
  expect(groups.at(-1).children).toContain('Explore');
  return lines(groups.slice(0, -1), '');
}

describe('the groups', () => {
  test('follow precedence, and nest subfolders before files', () => {
    const { workspace } = project({
      ...installedPlugin('kit', { 'agents/deep/k.md': agentText('', 'k') }),
      'mine/.claude-plugin/plugin.json': '{"name":"mine"}',
      'mine/agents/d.md': agentText('', 'd'),
      '~/.claude/agents/p.md': agentText('', 'p'),
      '.claude/agents/a.md': agentText('', 'a'),
      '.claude/agents/x/y/b.md': agentText('', 'b'),
      '/etc/claude-code/.claude/agents/m.md': agentText('', 'm'),
    });
    expect(outline([workspace])).toEqual([
      'Managed (1)',
      '  m',
      'Project (2)',
      '  x (1)',
      '    y (1)',
      '      b',
      '  a',
      'Personal (1)',
      '  p',
      'Plugins under development (1)',
      '  mine (1)',
      '    mine:d',
      'Installed plugins (1)',
      '  kit (1)',
      '    deep (1)',
      '      kit:deep:k',
    ]);
  });

  test('sort agents by the name that is shown', () => {
    const names = ['step-10', 'Writer', 'step-2', 'ärger', 'beta'];
    const files = names.map((name, index) => [`.claude/agents/${index}.md`, agentText('', name)]);
    const rows = outline([project(Object.fromEntries(files)).workspace]).slice(1);
    expect(rows.map((row) => row.trim())).toEqual(['ärger', 'beta', 'step-2', 'step-10', 'Writer']);
  });

  test('set packages and collections apart, and show each file once', () => {
    const { workspace } = project({
      '.claude/agents/a.md': agentText('', 'a'),
      'apps/web/.claude/agents/b.md': agentText('', 'b'),
      '.subagent-lens.json': '{"include":["shelf"]}',
      'shelf/c.md': agentText('', 'c'),
    });
    expect(outline([workspace])).toEqual([
      'Project (3)',
      '  project (1)',
      '    a',
      '  project/apps/web (1)',
      '    b',
      '  project (collection) (1)',
      '    shelf (1)',
      '      c',
    ]);
  });

  test('set workspace folders apart, which share the personal agents', () => {
    const { workspace } = project({
      '.claude/agents/a.md': agentText('', 'a'),
      '/other/.claude/agents/b.md': agentText('', 'b'),
      '~/.claude/agents/p.md': agentText('', 'p'),
    });
    expect(outline([workspace, { ...workspace, root: '/other' }])).toEqual([
      'Project (2)',
      '  project (1)',
      '    a',
      '  other (1)',
      '    b',
      'Personal (1)',
      '  p',
    ]);
  });

  test('with no folder open, do not search the home folder for packages', () => {
    const { workspace } = project({
      '~/.claude/agents/p.md': agentText('', 'p'),
      '~/code/.claude/agents/a.md': agentText('', 'a'),
    });
    expect(outline([], () => ({ ...workspace, root: '/home/me' }))).toEqual([
      'Personal (1)',
      '  p',
    ]);
  });
});

describe('a row', () => {
  const settings = (values) => ({ '.claude/settings.json': JSON.stringify(values) });

  test.each([
    ['inherit', {}],
    ['haiku', { [AGENT]: agentText('model: haiku') }],
    ['default · inherit', settings({ agent: 'reviewer' })],
    ['denied · inherit', settings({ permissions: { deny: ['Agent(reviewer)'] } })],
    [
      'not on offer · inherit',
      { ...settings({ agent: 'a' }), '.claude/agents/a.md': agentText('tools: Read', 'a') },
    ],
    ['inherit · 1 warning', { [AGENT]: agentText('tools: Read, Grpe') }],
    ['inherit · 1 error', { [AGENT]: agentText('tools: Grpe') }],
    ['not loading: it has no description', { [AGENT]: '---\nname: reviewer\n---\n' }],
  ])('says "%s" in words', (caption, files) => {
    expect(summaryOf(project({ [AGENT]: agentText(''), ...files }).agent()).caption).toBe(caption);
  });

  test('names the file that shadows it, which alone is the default', () => {
    const personal = '~/.claude/agents/reviewer.md';
    const { agent } = project({
      [AGENT]: agentText(''),
      [personal]: agentText(''),
      ...settings({ agent: 'reviewer' }),
    });
    expect(summaryOf(agent(personal))).toMatchObject({ status: 'shadowed', isDefault: false });
    expect(summaryOf(agent(personal)).tooltip).toContain(`Shadowed by ${AGENT}`);
    expect(summaryOf(agent()).isDefault).toBe(true);
  });

  test("counts an installed plugin's problems", () => {
    const files = installedPlugin('kit', { 'agents/k.md': agentText('tools: Grpe', 'k') });
    const file = Object.keys(files).find((name) => name.endsWith('k.md'));
    expect(summaryOf(project(files).agent(file)).errors).toBe(1);
  });

  test('keeps a name on one line, and gives the quick pick all of a long description', () => {
    const description = `${'word '.repeat(100)}needle`;
    const agent = project(`---\nname: "a\\nb"\ndescription: ${description}\n---\n`).agent();
    expect(summaryOf(agent).name).toBe('a b');
    expect(summaryOf(agent).tooltip).not.toContain('needle');
    expect(choiceOf(agent).description).toBe(description);
  });
});

describe('the parts of an agent', () => {
  const FIELDS = `skills: [style, gone]
mcpServers:
  - db
  - own: { command: run, args: [SECRET], env: { KEY: SECRET } }
hooks:
  PreToolUse:
    - matcher: Bash
      hooks: [{ type: http, url: "https://SECRET.test" }]
memory: project`;
  const FILES = {
    [AGENT]: agentText(FIELDS),
    '.claude/skills/style/SKILL.md': '---\ndescription: Style.\n---\n',
    '.mcp.json': '{"mcpServers":{"db":{"command":"SECRET"}}}',
    '.claude/agent-memory/reviewer/MEMORY.md': 'one\ntwo\n',
    '~/.claude.json': '{"projects":{"/project":{"hasTrustDialogAccepted":true}}}',
  };

  test('lead to their definitions, and hold no secret', () => {
    const parts = partsOf(project(FILES).agent());
    expect(parts.map(({ label, caption, place }) => [label, caption, place.file])).toEqual([
      ['style', 'skill', '/project/.claude/skills/style/SKILL.md'],
      ['gone', 'skill · not found', `/project/${AGENT}`],
      ['db', 'MCP server', '/project/.mcp.json'],
      ['own', 'MCP server', `/project/${AGENT}`],
      ['PreToolUse', 'hook on Bash', `/project/${AGENT}`],
      ['Memory', 'project · 2 lines', '/project/.claude/agent-memory/reviewer/MEMORY.md'],
    ]);
    expect(JSON.stringify(parts)).not.toContain('SECRET');
  });

  test('say when settings switch them off', () => {
    const settings = '{"disableAllHooks":true,"autoMemoryEnabled":false}';
    const parts = partsOf(project({ ...FILES, '.claude/settings.json': settings }).agent());
    expect(parts.slice(-2)).toMatchObject([
      { isIdle: true, caption: expect.stringContaining('cannot run: disableAllHooks') },
      { isIdle: true, caption: 'project · switched off' },
    ]);
  });
});

test('a long description is not cut inside an emoji', () => {
  const { agent } = project(`---\nname: a\ndescription: a${'🙂'.repeat(200)}\n---\n`);
  expect(summaryOf(agent()).tooltip).toContain('🙂…');
});

describe('colours', () => {
  test.each(colorNames())('%s has its own swatch and theme colour', (name) => {
    expect(colorNamed(swatchOf(name))).toBe(name);
    expect(swatchOf(name)).not.toEqual(swatchOf('unknown'));
    expect(manifest.contributes.colors.map(({ id }) => id)).toContain(`subagentLens.${name}`);
  });

  test('are found inside quotes and in a half-typed file, but never guessed', () => {
    const { agent, marks } = project(agentText('color: "«cyan»"\ntools: [Read\nmod'));
    expect(colorOf(agent())).toEqual({ text: 'cyan', start: marks[0].start, end: marks[0].end });
    expect(colorOf(project(agentText('color: violet')).agent())).toBeUndefined();
  });
});
