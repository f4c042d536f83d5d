import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgedMode } from '../../server/src/claude/agents/run-mode';
import { launches } from '../../server/src/claude/tools/resolve';
import {
  afterFix,
  config,
  fieldsIn,
  findingsFor,
  fixedFields,
  projectWith,
  servers,
  settings,
  verdictsOn,
} from '../support/fields';
import { AGENT, agentText, project } from '../support/project';

test.each([
  'tools: Read, Grep, Glob, Bash',
  'tools: Read, Task, KillShell, TodoWrite, PowerShell',
  'tools: "*"',
  'tools: []',
  'tools: Bash(*), Read,',
  'tools: Bash, Bash(git *)',
  'tools:\n  - Read\n  -',
  'tools: Read\ndisallowedTools: Write, Bash(rm *)',
  'tools: Read, ExitPlanMode\npermissionMode: plan',
  'tools: Read, AskUserQuestion, CronList\ninitialPrompt: Start.',
  'disallowedTools: mcp__*, mcp__elsewhere__put',
  'disallowedTools:',
])('says nothing of %j', (fields) => {
  expect(verdictsOn(fields)).toEqual([]);
});

describe.each([
  ['tools: Read, Grpe', 'warning unknown-tool: Grpe', 'tools: Read, Grep'],
  ['tools: bash', 'error unknown-tool: bash', 'tools: Bash'],
  ['tools: Read, web_fetch', 'warning unknown-tool: web_fetch', 'tools: Read, WebFetch'],
  ['tools: Read, task', 'warning unknown-tool: task', 'tools: Read, Agent'],
  ['tools: a-b, Read, c_d', 'warning unknown-tool: a-b, Read, c_d', 'tools: Read'],
  ['tools: All tools', 'error unknown-tool: All tools', ''],
  ['disallowedTools: Wirte', 'error unknown-tool: Wirte', 'disallowedTools: Write'],
  [
    'tools: Read\ndisallowedTools: Wirte',
    'warning unknown-tool: Wirte',
    'tools: Read\ndisallowedTools: Write',
  ],
  ['tools: git, docker', 'error program-as-tool: git, docker', 'tools: Bash'],
  ['tools: Bash, npm', 'warning program-as-tool: npm', 'tools: Bash'],
  [
    'tools: git\nmemory: project\ndisallowedTools: Edit Write',
    'warning program-as-tool: git',
    'tools: Bash\nmemory: project\ndisallowedTools: Edit Write',
  ],
  ['tools: Read, MultiEdit', 'warning retired-tool: MultiEdit', 'tools: Read, Edit'],
  ['disallowedTools: MultiEdit', 'error retired-tool: MultiEdit', 'disallowedTools: Edit'],
  [
    'tools: Read, run_shell_command',
    'warning foreign-tool: run_shell_command',
    'tools: Read, Bash',
  ],
  ['tools: Read, problems', 'warning foreign-tool: problems', 'tools: Read'],
  ['disallowedTools: editFiles', 'error foreign-tool: editFiles', 'disallowedTools: Edit, Write'],
  ['tools: Read; Grep', 'warning malformed-list: Read;', 'tools: Read, Grep'],
  ['tools: `Read`, `Grep`', 'error malformed-list: `Read`, `Grep`', 'tools: Read, Grep'],
  ['tools: Read|Grep', 'error malformed-list: Read|Grep', 'tools: Read, Grep'],
  ['tools: "[Read, Grep]"', 'error malformed-list: [Read, Grep]', 'tools: "Read, Grep"'],
  ['tools: |\n  Read\n  Grep', expect.stringMatching(/^error malformed-list/), 'tools: Read, Grep'],
  ['tools: Bash(git log, Read', 'error malformed-list: Bash(git log, Read', 'tools: Bash, Read'],
  [
    'tools:\n  read: true\n  write: false',
    expect.stringMatching(/^warning malformed-list/),
    'tools: Read',
  ],
  [
    'tools:\n  write: false',
    expect.stringMatching(/^warning malformed-list/),
    'disallowedTools: Write',
  ],
  ['tools: none', 'error unknown-tool: none', 'tools: []'],
  [
    'tools: Agent(Plan, Explore, Read',
    'error malformed-list: Agent(Plan, Explore, Read',
    'tools: Agent(Plan, Explore), Read',
  ],
  [
    'tools: [Agent(Plan, claude, Explore), Read]',
    'warning malformed-list: Agent(Plan, claude, Explore)',
    'tools: ["Agent(Plan, claude, Explore)", Read]',
  ],
  ['tools:\n  - Read - never write', 'warning malformed-list: - never write', 'tools:\n  - Read'],
  ['tools: Bash (ls), Read', 'error ignored-specifier: (ls)', 'tools: Bash, Read'],
  ['tools: true', 'warning malformed-list: true', ''],
  [
    'tools:\n  - Read\n  - Grep: to search',
    expect.stringMatching(/^warning malformed-list/),
    'tools:\n  - Read\n  - Grep # to search',
  ],
  [
    'disallowedTools:\n  - [Edit, Write]',
    'error malformed-list: [Edit, Write]',
    'disallowedTools:\n  - Edit, Write',
  ],
  ['tools: Read, Web*', 'warning tool-wildcard: Web*', 'tools: Read, WebFetch, WebSearch'],
  ['disallowedTools: Web*', 'error tool-wildcard: Web*', 'disallowedTools: WebFetch, WebSearch'],
  ['disallowedTools: "Wirte, Edit, *"', 'error tool-wildcard: *', 'disallowedTools: "Write, Edit"'],
  ['tools: "*, Read"', 'warning tool-wildcard: *', 'tools: "*"'],
  [
    'tools: Bash(git log), Bash(ls)',
    'error ignored-specifier: Bash(git log), Bash(ls)',
    'tools: Bash',
  ],
  ['tools: Read, Bash (git log)', 'error ignored-specifier: (git log)', 'tools: Read, Bash'],
  [
    'disallowedTools: Bash(rm *)',
    'warning whole-tool-removed: Bash(rm *)',
    'disallowedTools: Bash',
  ],
  [
    'tools: Read, AskUserQuestion, Workflow',
    'warning unavailable-tool: AskUserQuestion, Workflow',
    'tools: Read',
  ],
  ['tools: Read, CronList', 'warning unavailable-tool: CronList', 'tools: Read'],
  ['tools:', 'warning no-tools: tools', 'tools: []'],
  ['tools: ""', 'warning no-tools: tools', 'tools: []'],
])('%j', (fields, verdict, fixed) => {
  test('gives one finding', () => {
    expect(verdictsOn(fields)).toEqual([verdict]);
  });

  test('is mended, but not by a safe fix', () => {
    expect(fixedFields(fields)).toBe(fixed);
    expect(projectWith(fields).fixAll()).toBe(agentText(fields));
  });
});

test.each([
  ['tools: Read, Teleport', 'information unknown-tool: Teleport'],
  ['tools: Teleport', 'error unknown-tool: Teleport'],
  ['disallowedTools: git', 'error program-as-tool: git'],
  ['disallowedTools: "*"', 'error tool-wildcard: *'],
  ['disallowedTools: mcp__db__put*', 'error tool-wildcard: mcp__db__put*'],
  ['disallowedTools: 5', 'error malformed-list: 5'],
  ['disallowedTools: BashOutput', 'hint retired-tool: BashOutput'],
  ['tools: Read, Bash, LS, TodoRead', 'hint retired-tool: LS, TodoRead'],
  ['tools: AskUserQuestion', 'error unavailable-tool: AskUserQuestion'],
  ['tools: LSP', 'warning unavailable-tool: LSP'],
  ['tools: Read, TaskList', 'information unavailable-tool: TaskList'],
  ['tools: Write\ndisallowedTools: Write', 'warning no-tools: Write'],
  ['tools: Read, Write\ndisallowedTools: Write', 'information listed-and-disallowed: Write'],
  ['tools: Edit\ndisallowedTools: Edit(.env)', 'warning whole-tool-removed: Edit(.env)'],
  ['tools: Agent(Explore)', 'information agent-list-needs-main: Agent(Explore)'],
])('%j gives %s, which no fix settles unasked', (fields, verdict) => {
  expect(verdictsOn(fields)).toEqual([verdict]);
  expect(projectWith(fields).fixAll()).toBe(agentText(fields));
});

describe('a list of Copilot tools', () => {
  const names = ['read', 'codebase', 'problems', 'edit/editFiles', 'get_issue', 'github/*'];
  const translated = ['Read', 'Grep', 'Glob', 'Edit', 'Write', 'mcp__github__*'];

  test.each([
    ['commas', (items) => `tools: ${items.join(', ')} # why`],
    ['quotes', (items) => `tools: "${items.join(', ')}"`],
    ['a flow list', (items) => `tools: ['${items.join("', '")}']`],
    ['a block list', (items) => `tools:\n  - ${items.join('\n  - ')}`],
  ])('in %s is one error, with one fix', (_, write) => {
    expect(findingsFor(write(names))).toMatchObject([{ code: 'foreign-tool', severity: 'error' }]);
    expect(fixedFields(write(names))).toBe(write(translated));
  });

  test('is explained in full', () => {
    expect(findingsFor('tools: search, problems')[0].message).toBe(
      "`search` and `problems` are another product's names, which Claude Code skips. That leaves the agent no tools, so Claude Code refuses to launch it. Write `Read`, `Grep` and `Glob` instead. There is no equivalent of `problems`.",
    );
  });

  test('keeps a server that is configured', () => {
    expect(fixedFields('tools: github, runTests', servers('github'))).toBe(
      'tools: mcp__github, Bash',
    );
  });
});

describe('settings', () => {
  test.each([
    ['WebFetch', { permissions: { deny: ['Web*'] } }],
    ['Agent', { env: { CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: '1' } }],
  ])('that take %s away are pointed at', (tool, values) => {
    expect(findingsFor(`tools: Read, ${tool}`, settings(values))).toMatchObject([
      {
        severity: 'warning',
        text: tool,
        related: [{ place: { file: '/project/.claude/settings.json' } }],
      },
    ]);
    expect(verdictsOn(`tools: ${tool}`, settings(values))).toEqual([
      `error unavailable-tool: ${tool}`,
    ]);
  });

  test('can take over a specifier', () => {
    const made = afterFix(
      'Move to `permissions.deny`, for the whole session',
      'disallowedTools: Edit, Bash(rm *)',
      settings({ permissions: { deny: ['Read(.env)'] } }),
    );
    expect(fieldsIn(made.text())).toBe('disallowedTools: Edit');
    expect(JSON.parse(made.text('.claude/settings.json')).permissions.deny).toEqual([
      'Read(.env)',
      'Bash(rm *)',
    ]);
  });
});

test('a known tool is taken on trust, also for the launch', () => {
  expect(verdictsOn('tools: Teleport', config({ known: { tools: ['Teleport'] } }))).toEqual([]);
  const made = afterFix('Add to `known.tools` in .subagent-lens.json', 'tools: Read, Teleport');
  expect(made.findings()).toEqual([]);
});

test('removing a retired name is safe while the agent launches', () => {
  const [fix] = findingsFor('tools: Read, Edit, MultiEdit')[0].fixes();
  expect(fix.isSafe).toBe(true);
  expect(findingsFor('tools: TodoRead, CronList')[0].fixes()[0].isSafe).toBe(false);
});

describe('a tool that the prompt names', () => {
  const withPrompt = (prompt) => project(`${agentText('tools: Read')}${prompt}\n`);

  test('gets one hint, whose fix lists it', () => {
    const made = withPrompt('Use `WebFetch` and `Read`.\nThen `WebFetch` again, in `Rust`.');
    const findings = made.findings();
    expect(findings).toMatchObject([{ severity: 'hint', text: 'WebFetch' }]);
    made.apply(findings[0].fixes()[0].changes);
    expect(fieldsIn(made.text())).toBe('tools: Read, WebFetch');
  });

  test('gets none where the prompt forbids it', () => {
    expect(withPrompt("Don't use `Write`.").findings()).toEqual([]);
  });
});

test('every refusal is reported, and fixes settle and stop no launch', () => {
  const entries = fc.subarray(
    'Read Bash Monitor Grpe read git search problems LS TodoRead Nope a_b LSP CronList Workflow Web* * Edit(x) (x) Read; all db mcp__db mcp__DB__a mcp__db__a* mcp__x mcp__x__ mcp__* mcp__'.split(
      ' ',
    ),
    { maxLength: 3 },
  );
  const more = fc.constantFrom('', '\nmemory: user', '\nmcpServers: [x]', '\nmcpServers: [db]');
  const starts = (made) => launches(made.agent(), judgedMode(made.agent()));
  const property = fc.property(entries, entries, more, (tools, disallowed, rest) => {
    const fields = `tools: ${JSON.stringify(tools)}\ndisallowedTools: "${disallowed.join(', ')}"${rest}`;
    const made = projectWith(fields, servers('db'));
    const started = starts(made);
    if (!started)
      expect(
        made
          .findings(AGENT)
          .map(({ message }) => message)
          .join(),
      ).toContain('refuses to launch');
    const fixed = made.fixAll(AGENT, { allowsUnsafe: true });
    expect(made.fixAll(AGENT, { allowsUnsafe: true })).toBe(fixed);
    expect(made.agent().frontmatter.state).toBe('valid');
    // A mended restriction may rightly take the last tool away.
    if (started && disallowed.length === 0) expect(starts(made)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
