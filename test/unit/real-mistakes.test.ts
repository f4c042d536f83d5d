// Mistakes as authors spell them, each with the one finding and the fix that it should get.
import { describe, expect, test } from 'vitest';
import { findingsFor, fixedFields, servers, verdictsOn } from '../support/fields';
import { fileWith, hasNoFinding, hasOneFinding } from '../support/one-finding';
import { agentText, project } from '../support/project';

const FIELDS = 'name: reviewer\ndescription: Reviews a change.';
const described = (text) => fileWith(`name: reviewer\ndescription: ${text}`);

describe('a first word that YAML drops', () => {
  for (const word of ['!important', '&more', '!']) {
    hasOneFinding(word, described(`«${word}» things to do`), {
      code: 'cut-off-text',
      severity: 'warning',
      unsafe: described(`"${word} things to do"`),
    });
  }
  hasNoFinding('an anchor in use', described('&text Reviews.\nsummary: *text'));
  hasNoFinding('a standard tag', described('!!str Reviews.'));
});

describe('fields in the wrong form', () => {
  hasOneFinding('TOML', '«+++»\nname = "reviewer"\ndescription = "Reviews."\n+++\nReview.\n', {
    code: 'missing-frontmatter',
    says: 'TOML',
    unsafe: '---\nname: "reviewer"\ndescription: "Reviews."\n---\nReview.\n',
  });
  hasOneFinding('TOML over several lines', '«+++»\nname = "a"\ndescription = """\nB\n"""\n+++\n', {
    code: 'missing-frontmatter',
  });
  hasOneFinding('JSON', '«{»\n  "name": "reviewer",\n  "description": "Reviews."\n}\n', {
    code: 'missing-frontmatter',
    says: 'JSON',
  });
  hasOneFinding('a second block', fileWith(`${FIELDS}\n«---»\n\n---\ntools: Read`), {
    code: 'early-fence',
    says: 'every tool',
    unsafe: fileWith(`${FIELDS}\ntools: Read`),
  });
  hasNoFinding('a rule that starts the prompt', fileWith(`${FIELDS}\n---\n\n---\nNote: be kind.`));
  hasOneFinding('Markdown bullets', fileWith(`${FIELDS}\ntools:\n«  * Read»\n  * Grep`), {
    code: 'invalid-yaml',
    safe: fileWith(`${FIELDS}\ntools:\n  - Read\n  - Grep`),
  });
  test('a note with a TOML title stays a note', () => {
    const file = '.claude/agents/guide.md';
    const made = project({ [file]: '+++\ntitle = "Guide"\n+++\nHow we work.\n' });
    expect(made.findings(file)).toMatchObject([{ code: 'not-an-agent' }]);
  });
});

test.each([
  ['tools: Read, !Bash', 'warning malformed-list: !Bash', 'tools: Read'],
  ['tools: Read, -Bash', 'warning malformed-list: -Bash', 'tools: Read'],
  ['tools:\n  -Read\n  -Grep', 'error malformed-list: -Read\n  -Grep', 'tools: Read, Grep'],
  ['tools: Read/Write', 'error malformed-list: Read/Write', 'tools: Read, Write'],
  ['tools: Read, Web Search', 'warning malformed-list: Web Search', 'tools: Read, WebSearch'],
  ['tools: Read, git push', 'warning program-as-tool: git', 'tools: Read, Bash'],
  ['tools: all except Bash', 'error ignored-exception: all except Bash', 'disallowedTools: Bash'],
  [
    'tools: All tools but Edit, Bash and Write',
    'error ignored-exception: All tools but Edit, Bash and Write',
    'disallowedTools: Edit, Bash, Write',
  ],
  ['tools: ["*", "!Bash"]', 'error ignored-exception: ["*", "!Bash"]', 'disallowedTools: ["Bash"]'],
  ['tools: "!Bash"', 'error ignored-exception: "!Bash"', 'disallowedTools: "Bash"'],
  ['mode: plan', 'error misspelt-key: mode', 'permissionMode: plan'],
  ['mode: haiku', 'warning misspelt-key: mode', 'model: haiku'],
  [
    'hooks:\n  PreToolUse:\n    - tool: Bash\n      hooks: [{ type: command, command: exit 2 }]',
    'warning ignored-hook-key: tool',
    'hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks: [{ type: command, command: exit 2 }]',
  ],
  ['model: opus|sonnet', 'warning unknown-model: opus|sonnet', 'model: sonnet'],
  [
    'mcpServers:\n  - db, docs',
    'warning missing-mcp-server: db, docs',
    'mcpServers:\n  - db\n  - docs',
  ],
  [
    'mcpServers: ["db, docs"]',
    'warning missing-mcp-server: db, docs',
    'mcpServers: ["db", "docs"]',
  ],
  [
    'hooks: echo a.txt',
    'error malformed-hook: echo a.txt',
    'hooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: echo a.txt',
  ],
])('%j', (fields, verdict, fixed) => {
  const files = servers('db', 'docs');
  expect(verdictsOn(fields, files)).toEqual([verdict]);
  expect(fixedFields(fields, files)).toBe(fixed);
});

test.each(['can_write: false', 'access: read-only', 'mode: readonly', 'network: false'])(
  '`%s` reads like a restriction',
  (field) => {
    expect(verdictsOn(field)).toEqual([`error ignored-restriction: ${field.split(':')[0]}`]);
  },
);

test.each([
  'mode: careful',
  'allowed_by: security',
  'access: internal',
  'network: mainnet',
  'can_write: true',
  'can_write: false\ntools: Read',
])('%j is harmless', (fields) => {
  expect(verdictsOn(fields)).toEqual([]);
});

test('commands in `disallowedTools` get one finding', () => {
  expect(verdictsOn('disallowedTools: rm, git push')).toEqual(['error program-as-tool: rm, git']);
});

describe('hooks', () => {
  const guard = (command) =>
    `hooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: ${command}`;

  test('`pre` and `post` get one finding, with advice on both', () => {
    const [finding, ...more] = findingsFor('hooks:\n  pre: echo\n  post: echo');
    expect(more).toEqual([]);
    expect(finding.message).toMatch(/`pre` or `post`.*`SubagentStart`.*`Stop`/);
  });

  test('a word that is no command is not made a guard', () => {
    expect(findingsFor('hooks: none').flatMap(({ fixes }) => fixes())).toEqual([]);
  });

  test.each([
    'npx tsx bin/guard.ts',
    'uv run python bin/guard.ts',
    'cd "$CLAUDE_PROJECT_DIR" && node bin/guard.ts',
  ])('the script of `%s` is looked for', (command) => {
    expect(verdictsOn(guard(command))).toEqual(['error missing-hook-script: bin/guard.ts']);
    expect(verdictsOn(guard(command), { 'bin/guard.ts': '' }).join()).not.toMatch(/error|warning/);
  });

  test('a path after `cd` to the project is not called relative', () => {
    const fields = guard('cd "$CLAUDE_PROJECT_DIR" && node a.js');
    expect(verdictsOn(fields, { 'a.js': '' }).join()).not.toContain('hook-path');
  });

  test("a plugin's variable is empty in a project's agent", () => {
    expect(findingsFor(guard('${CLAUDE_PLUGIN_ROOT}/guard.sh'), { 'guard.sh': '' })).toMatchObject([
      { severity: 'error', message: expect.stringContaining("only for a plugin's hooks") },
    ]);
  });

  test("a package's agent is told that the script is above it", () => {
    const file = 'packages/web/.claude/agents/reviewer.md';
    const made = project({ [file]: agentText(guard('node guard.js')), 'guard.js': '' });
    expect(made.findings(file)).toMatchObject([
      { message: expect.stringContaining('only in a folder above') },
    ]);
  });
});
