import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hooksFor } from '../../server/src/claude/hooks/applying';
import { grantedTools } from '../../server/src/claude/tools/resolve';
import { refactoringsAt } from '../../server/src/editing/refactorings';
import { chooseTools, toolChoicesOf } from '../../server/src/editing/refactorings/choose-tools';
import { startingPolicy } from '../../server/src/editing/refactorings/guard-policies';
import { guardScript } from '../../server/src/editing/refactorings/guard-script';
import { isAtLeast } from '../../server/src/rules/rule';
import { readRecordings } from '../conformance/fixtures';
import { folder } from '../support/folder';
import { AGENT, agentText, project } from '../support/project';

const MCP = { '.mcp.json': '{ "mcpServers": { "db": { "command": "db" } } }' };
const alarms = (place) =>
  place
    .findings()
    .flatMap(({ severity, message }) => (isAtLeast(severity, 'warning') ? message : []));

function offer(place, title) {
  const { offset } = place.cursor;
  const offers = refactoringsAt(place.agent(), { start: offset, end: offset });
  return offers.find((each) => each.title.startsWith(title));
}

describe('listing the inherited tools', () => {
  test.each([
    ['', undefined],
    ['tools: "*"', undefined],
    ['disallowedTools: Write, Edit', undefined],
    ['disallowedTools: [Bash]', undefined],
    ['disallowedTools: Write, WebFetch\nmemory: project', 'disallowedTools: Write'],
    ['disallowedTools: Edit, mcp__db__drop', 'disallowedTools: mcp__db__drop'],
  ])('of %j gives the same tools', (fields, remaining) => {
    const place = project({ ...MCP, [AGENT]: agentText(fields, 'rev‸iewer') });
    const before = grantedTools(place.agent(), 'background');
    place.apply(offer(place, 'List').changes);
    expect(grantedTools(place.agent(), 'background')).toEqual(before);
    expect(place.text()).toMatch(/^tools: "?Read, .*mcp__db__\*/m);
    expect(/^disallowedTools.*/m.exec(place.text())?.[0]).toBe(remaining);
    expect(alarms(place)).toEqual([]);
  });

  test('is not offered for a list, or in the prompt', () => {
    expect(offer(project(agentText('tools: Re‸ad')), 'List')).toBeUndefined();
    expect(offer(project(`${agentText('')}‸`), '')).toBeUndefined();
  });
});

describe('choosing tools', () => {
  const picked = (agent) =>
    toolChoicesOf(agent).flatMap((each) => (each.isPicked ? each.entry : []));

  test('starts from the entries as they are written', () => {
    const fields = 'tools: Agent(Plan), mcp__db, Novel, Write\ndisallowedTools: Write';
    const { agent } = project({ ...MCP, [AGENT]: agentText(fields) });
    expect(picked(agent())).toEqual(['Agent(Plan)', 'mcp__db', 'Novel']);
  });

  test('says why a tool that is not picked comes all the same', () => {
    const { agent } = project(agentText('tools: Read\nmemory: project'));
    const write = toolChoicesOf(agent()).find(({ entry }) => entry === 'Write');
    expect(write).toMatchObject({ isPicked: false, caveat: 'Added by `memory`.' });
  });

  test('says why a tool does not come even if it is picked', () => {
    const { agent } = project({ ...MCP, [AGENT]: agentText('disallowedTools: mcp__*') });
    const server = toolChoicesOf(agent()).find(({ entry }) => entry.startsWith('mcp__db'));
    expect(server.caveat).toContain('`disallowedTools`');
  });

  test('changes no other field through an anchor', () => {
    const { agent } = project(agentText('disallowedTools: &shared Edit\nskills: *shared'));
    expect(chooseTools(agent(), ['Edit']).refusal).toContain('anchor');
  });

  test.each([
    ['tools:\n  - Read # Why.\n  - Bash', ['Read', 'Edit'], 'tools:\n  - Read # Why.\n  - Edit'],
    ['disallowedTools: Edit', ['Read', 'Edit'], 'tools: Read, Edit'],
    ['disallowedTools: Edit, Bash', ['Edit'], 'disallowedTools: Bash\ntools: Edit'],
    ['tools: Read', [], 'tools: []'],
  ])('turns %j into %j', (before, entries, after) => {
    const place = project(agentText(before));
    place.apply([chooseTools(place.agent(), entries)]);
    expect(place.text()).toBe(agentText(after));
  });
});

describe('guarding a tool', () => {
  const STOP = 'Stop:\n        - hooks: [{ type: command, command: echo }]';
  const EARLIER =
    'PreToolUse:\n  - matcher: Read\n    hooks: [{ type: command, command: echo }] # Kept.';

  test.each([
    ['tools: Read, Ba‸sh', 'Bash'],
    ['tools: [Ba‸sh, PowerShell]', 'Bash|PowerShell'],
    ['tools: mcp__‸db', 'mcp__db__.*'],
    ['tools: Ba‸sh\nhooks: {}', 'Bash'],
    ['tools: Ba‸sh\nhooks: { Stop: [], }', 'Bash'],
    ['tools: Ba‸sh\nhooks:\n  PreToolUse: [] # Kept.', 'Bash'],
    ['tools: mcp__‸db\nhooks: { PreToolUse: [{ hooks: [] }] }', 'mcp__db__.*'],
    ['tools: Wr‸ite\nhooks:\nmodel: haiku', 'Write'],
    [`tools: Wr‸ite\nhooks:\n    ${STOP}\nmodel: haiku`, 'Write'],
    [`tools: Read, Wr‸ite\nhooks:\n  ${EARLIER}\nmodel: haiku`, 'Write'],
  ])('in %j adds a hook that finds its script', (fields, matcher) => {
    const place = project({ ...MCP, [AGENT]: agentText(fields).replaceAll('\n', '\r\n') });
    const before = hooksFor(place.agent()).length;
    const { changes } = offer(place, 'Guard');
    place.apply(changes);
    const hooks = hooksFor(place.agent());
    expect(hooks).toHaveLength(before + 1);
    expect(hooks.at(-1).handler.group.event).toBe('PreToolUse');
    expect(hooks.at(-1).handler.group.matcher.word.text).toBe(matcher);
    expect(hooks.at(-1).script.path).toBe(changes[0].file);
    expect(place.text()).not.toMatch(/[^\r]\n/);
    expect(alarms(place)).toEqual([]);
  });

  test.each(readRecordings('^generated-guard-'))('held in Claude Code: $id', ({ id, observed }) => {
    const { 'script-lost': lost, ...others } = observed.agents;
    const calls = ({ background, foreground }) => [background.call, foreground.call];
    expect(calls(lost)).toEqual(['refused', 'refused']);
    expect(new Set(Object.values(others).flatMap(calls))).toEqual(
      new Set([id.endsWith('allowed') ? 'ran' : 'refused']),
    );
  });

  test.each([
    [AGENT, '.'],
    [AGENT, 'src/deep'],
    [`api/${AGENT}`, 'api/src'],
  ])('in %s is judged by its script, from %s', (file, cwd) => {
    const place = project({ [file]: agentText('tools: Ba‸sh'), [`${cwd}/a.txt`]: '' }, { cwd });
    const { changes } = offer(place, 'Guard');
    place.apply(changes);
    expect(place.text()).toContain(`--show-cdup)${file.split('agents')[0]}hooks/`);
    expect(place.findings(file)).toEqual([]);
    place.write(changes[0].file, undefined);
    expect(place.findings(file)).toMatchObject([
      { code: 'missing-hook-script', severity: 'error' },
    ]);
  });

  test.each([
    ['outside a repository', `/notes/${AGENT}`, '/notes', "the project's root"],
    ['where a shell would misread the path', `$(id)/${AGENT}`, '.', '"$(id)"'],
  ])('%s, says once where Claude Code must start', (_, file, cwd, where) => {
    const place = project({ [file]: agentText('tools: Ba‸sh\nhooks: {}') }, { cwd });
    place.apply(offer(place, 'Guard').changes);
    place.apply(offer(place, 'Guard').changes);
    expect(place.text().match(/^# Start Claude Code in .*?\./gm)).toEqual([
      `# Start Claude Code in ${where}.`,
    ]);
    expect(alarms(place)).toEqual([]);
  });

  test('of a personal agent keeps the script in the home folder, and overwrites none', () => {
    const place = project({
      '~/.claude/agents/a.md': agentText('tools: Ba‸sh'),
      '~/.claude/hooks/reviewer-bash-guard.mjs': 'Mine.',
    });
    place.apply(offer(place, 'Guard').changes);
    expect(place.text()).toContain('command: node "$HOME/.claude/hooks/reviewer-bash-guard-2.mjs"');
  });

  test.each([
    { [AGENT]: agentText('tools: Nov‸el') },
    { [AGENT]: agentText('tools: Ba‸sh\nx: &shared { Stop: [] }\nhooks: *shared') },
    {
      'kit/.claude-plugin/plugin.json': '{"name":"kit"}',
      'kit/agents/a.md': agentText('tools: Ba‸sh'),
    },
  ])('is not offered where it would not hold: %j', (files) => {
    expect(offer(project(files), 'Guard')).toBeUndefined();
  });
});

describe('the guard script', () => {
  function run(tool, input, prepare?, { scope = 'project', start = '.' } = {}) {
    const script = `${scope === 'project' ? '' : '~/'}.claude/hooks/guard.mjs`;
    const place = folder({ [script]: guardScript(startingPolicy(tool, scope)), 'src/a.js': '' });
    prepare?.(place);
    return spawnSync(process.execPath, [place.pathOf(script)], {
      cwd: place.pathOf(start),
      env: { ...place.env, CLAUDE_PROJECT_DIR: place.pathOf(start) },
      input: typeof input === 'string' ? input : JSON.stringify(input),
      encoding: 'utf8',
    });
  }
  const given = (tool_input) => ({ tool_input });

  test.each([
    ['Bash', given({ command: 'git status --short' })],
    ['Write', given({ file_path: 'src/new/b.js' })],
    ['Write', given({ file_path: 'lib/.claude/agent-memory/a/MEMORY.md' })],
    ['Read', given({ file_path: 'src/a.js' })],
    ['WebFetch', given({ url: 'https://code.claude.com/docs' })],
    ['mcp__db', { tool_name: 'mcp__db__list_tables' }],
  ])('for %s lets %j through', (tool, input) => {
    expect(run(tool, input)).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  test.each([
    ['Bash', given({ command: 'git status; echo more' })],
    ['Bash', given({ command: 'ls\necho more' })],
    ['Bash', given({})],
    ['Bash', ''],
    ['Bash', 'null'],
    ['Write', given({ file_path: 'src/../.claude/settings.json' })],
    ['Read', given({ file_path: '../home/notes.md' })],
    ['Read', given({ file_path: 'src/.env.local' })],
    ['WebFetch', given({ url: 'https://code.claude.com.example.com/' })],
    ['mcp__db', { tool_name: 'mcp__db__drop' }],
    ['Skill', given({ skill: 'any' })],
  ])('for %s blocks %j, and says why', (tool, input) => {
    expect(run(tool, input)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Blocked: /),
    });
  });

  test.each([
    ['project', 0],
    ['personal', 2],
  ])('of a %s agent, started in src, answers a write there with %i', (scope, status) => {
    const call = given({ file_path: 'a.js' });
    expect(run('Write', call, undefined, { scope, start: 'src' }).status).toBe(status);
  });

  test('follows a link out of the project', () => {
    const link = (place) => symlinkSync(place.home, place.pathOf('src/out'), 'junction');
    expect(run('Write', given({ file_path: 'src/out/a.js' }), link).stderr).toContain('outside');
  });
});
