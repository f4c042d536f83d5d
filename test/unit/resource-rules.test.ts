import { describe, expect, test } from 'vitest';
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

const skill = (name, fields = '', home = '.claude') => ({
  [`${home}/skills/${name}/SKILL.md`]: `---\ndescription: A skill.\n${fields}---\n`,
});

describe('skills', () => {
  test.each(['huose', '/house', '.claude/skills/house/SKILL.md', 'House'])(
    '%s is taken for house',
    (written) => {
      expect(verdictsOn(`skills: [${written}]`, skill('house'))).toEqual([
        `warning missing-skill: ${written}`,
      ]);
      expect(fixedFields(`skills:\n  - ${written} # why`, skill('house'))).toBe(
        'skills:\n  - house # why',
      );
    },
  );

  test('an item with `name` is unwrapped', () => {
    expect(fixedFields('skills:\n  - name: house', skill('house'))).toBe('skills:\n  - house');
  });

  test('bundled and known ones are there', () => {
    expect(
      verdictsOn('skills: simplify, kit:own', config({ known: { skills: ['kit:own'] } })),
    ).toEqual([]);
  });

  test('a missing one is created', () => {
    const made = afterFix('Create `.claude/skills/house/SKILL.md`', 'skills: house');
    expect(made.text('.claude/skills/house/SKILL.md')).toMatch(/^---\nname: house\n/);
    expect(made.findings()).toEqual([]);
  });

  test("a plugin's is created in the plugin", () => {
    const made = project({
      'kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
      'kit/agents/a.md': agentText('skills: kit:house'),
    });
    made.fixAll('kit/agents/a.md', { allowsUnsafe: true });
    expect(made.text('kit/skills/house/SKILL.md')).toBeDefined();
    expect(made.findings('kit/agents/a.md')).toEqual([]);
  });

  test('none is created outside the skills folder', () => {
    expect(findingsFor('skills: ../../house')[0].fixes()).toEqual([]);
  });

  test('a flat file is moved', () => {
    const made = afterFix('Move it to `.claude/skills/flat/SKILL.md`', 'skills: flat', {
      '.claude/skills/flat.md': 'Text.',
    });
    expect(made.text('.claude/skills/flat/SKILL.md')).toBe('Text.');
    expect(made.findings(AGENT)).toEqual([]);
  });

  test.each([
    ['disable-model-invocation', skill('house', 'disable-model-invocation: true\n')],
    ['paths', skill('house', 'paths: src/**\n')],
    ['skillOverrides', { ...skill('house'), ...settings({ skillOverrides: { house: 'off' } }) }],
  ])('%s withholds one', (key, files) => {
    expect(findingsFor('skills: house', files)).toMatchObject([
      { code: 'skill-not-preloaded', message: expect.stringContaining(key), related: [{}] },
    ]);
    expect(fixedFields('skills: house', files)).toBe('skills: []');
  });

  test('only the user can start some bundled ones', () => {
    expect(verdictsOn('skills: verify')).toEqual(['warning skill-not-preloaded: verify']);
    expect(verdictsOn('skills: verify', skill('verify'))).toEqual([]);
  });

  test('those past the limit are one finding', () => {
    const names = Array.from({ length: 34 }, (_, index) => `s${index + 1}`);
    const files = Object.assign({}, ...names.map((name) => skill(name)));
    expect(verdictsOn(`skills: ${names.join(', ')}`, files)).toEqual([
      'warning skill-not-preloaded: s33, s34',
    ]);
  });

  test('a personal one is noted only in a shared agent', () => {
    const files = skill('mine', '', '~/.claude');
    expect(verdictsOn('skills: mine', files)).toEqual(['information personal-skill: mine']);
    expect(
      project({ ...files, '~/.claude/agents/a.md': agentText('skills: mine') }).findings(
        '~/.claude/agents/a.md',
      ),
    ).toEqual([]);
  });
});

describe('memory', () => {
  test('that is switched off is the one finding', () => {
    const fields = 'tools: Read\nmemory: local';
    const off = settings({ autoMemoryEnabled: false });
    expect(verdictsOn(fields, off)).toEqual(['warning memory-off: local']);
    expect(fixedFields(fields, off)).toBe('tools: Read');
  });

  test('that lets a reader write can be stopped', () => {
    const made = afterFix('Disallow them', 'tools: Read\nmemory: user');
    expect(fieldsIn(made.text())).toBe('tools: Read\nmemory: user\ndisallowedTools: Edit, Write');
    expect(made.findings()).toEqual([]);
  });

  test.each([
    ['a\n'.repeat(200), undefined],
    ['a\n'.repeat(201), '200 of the 201 lines'],
    [`${'a'.repeat(999)}\n`.repeat(26), '25 KB'],
  ])('is cut at its limits, case %#', (text, part) => {
    const findings = findingsFor('memory: project', {
      '.claude/agent-memory/reviewer/MEMORY.md': text,
    });
    expect(findings.map(({ message }) => message)).toEqual(
      part ? [expect.stringContaining(part)] : [],
    );
  });

  test.each([
    [{ '.gitignore': '*-local/\r\n' }, []],
    [{ '.claude/.gitignore': '/agent-memory-local' }, []],
    [{ '.git/info/exclude': '.claude' }, []],
    [{ '~/.config/git/ignore': 'agent-memory-local' }, []],
    [{ '.gitignore': '.claude/*\n!.claude/agent-memory-local' }, ['information']],
    [{ '.gitignore': '*.md', '.claude/.gitignore': '!MEMORY.md' }, ['information']],
    [{ '.claude/agent-memory-local/reviewer/MEMORY.md': 'A note.' }, ['warning']],
  ])('that is local, beside %j', (files, severities) => {
    expect(findingsFor('memory: local', files).map(({ severity }) => severity)).toEqual(severities);
  });

  test.each([
    [{}, '.claude/agent-memory-local/\n'],
    [{ '.gitignore': 'a\r\nb' }, 'a\r\nb\r\n.claude/agent-memory-local/\r\n'],
  ])('is added to .gitignore, beside %j', (files, text) => {
    const made = afterFix('Add the folder to `.gitignore`', 'memory: local', files);
    expect(made.text('.gitignore')).toBe(text);
    expect(made.findings()).toEqual([]);
  });
});

describe('model', () => {
  test.each([
    '',
    'Haiku',
    'opusplan',
    'sonnet[1m]',
    'claude-sonnet-4-5',
    'claude-saga-6',
    'claude-3-5-haiku-latest',
    'claude-sonnet-4-5@20250929',
    'us.anthropic.claude-sonnet-4-5-20250929-v1:0',
    'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/abc',
    'team-sonnet-deployment',
  ])('%j passes', (model) => {
    expect(verdictsOn(`model: ${model}`)).toEqual([]);
  });

  test.each([
    ['sonet', 'sonnet'],
    ['"opsu[1m]"', '"opus[1m]"'],
    ['Claude Sonnet 4.5', 'sonnet'],
    ['claude-haiku', 'haiku'],
    ['opus-4.5', 'opus'],
    ['claude-sonnet-4.5', 'claude-sonnet-4-5'],
    ['claude-sonet-4-5', 'claude-sonnet-4-5'],
    ['claude-4-sonnet', 'sonnet'],
    ['default', 'inherit'],
    ['gpt-5', 'inherit'],
    ['[haiku]', 'haiku'],
    ['claude-opus-4-1', 'opus'],
  ])('%s becomes %s', (written, right) => {
    expect(findingsFor(`model: ${written}`)).toMatchObject([{ severity: 'warning' }]);
    expect(fixedFields(`model: ${written}`)).toBe(`model: ${right}`);
  });

  test("a gateway's names pass", () => {
    expect(
      verdictsOn('model: gpt-5', settings({ env: { ANTHROPIC_BASE_URL: 'https://example.com' } })),
    ).toEqual([]);
    expect(verdictsOn('model: gpt-5', config({ known: { models: ['gpt-5'] } }))).toEqual([]);
  });

  test.each([
    ['model: haiku', { env: { CLAUDE_CODE_SUBAGENT_MODEL_FORCE: '1' } }, 'haiku'],
    ['model: haiku', { availableModels: ['opus'] }, 'haiku'],
    ['model: claude-haiku-4-5\neffort: low', {}, 'low'],
    ['effort: low', { env: { CLAUDE_CODE_EFFORT_LEVEL: 'max' } }, 'low'],
  ])('%j is overridden under %j', (fields, values, text) => {
    expect(verdictsOn(fields, settings(values))).toEqual([`information model-overridden: ${text}`]);
  });

  test('a retired id is left to a provider that is sent it as written', () => {
    const files = settings({ env: { CLAUDE_CODE_USE_BEDROCK: '1' } });
    expect(verdictsOn('model: claude-opus-4-1', files)).toEqual([]);
  });
});

describe('team policy', () => {
  const policy = (values) => config({ policy: values });

  test('can require a list of tools', () => {
    const files = policy({ requireTools: true });
    expect(verdictsOn('', files)).toEqual(['error policy-tools-required: reviewer']);
    expect(verdictsOn('tools: "*"', files)).toEqual(['error policy-tools-required: "*"']);
    expect(fixedFields('', files)).toMatch(/^tools: Read, Edit, Write, /);
  });

  test('can limit the models', () => {
    const files = policy({ allowedModels: ['haiku'] });
    expect(verdictsOn('model: opus', files)).toEqual(['error policy-model: opus']);
    expect(fixedFields('', files)).toBe('model: haiku');
    expect(verdictsOn('', policy({ allowedModels: ['inherit'] }))).toEqual([]);
  });

  test.each([
    ['tools: Read, Task', 'Task', 'tools: Read'],
    ['tools: Read, mcp__db__get', 'mcp__db__get', 'tools: Read'],
    [
      'tools: Read, Edit\nmemory: user',
      'memory',
      'tools: Read, Edit\nmemory: user\ndisallowedTools: Write',
    ],
    [
      'tools: Read\nmcpServers: [db]',
      'db',
      'tools: Read\nmcpServers: [db]\ndisallowedTools: mcp__db__*',
    ],
    ['', 'reviewer', 'disallowedTools: Agent, Write, mcp__db__*'],
  ])('can forbid tools, as in %j', (fields, text, fixed) => {
    const files = {
      ...servers('db'),
      ...policy({ forbiddenTools: ['Agent', 'Write', 'mcp__db'] }),
    };
    expect(verdictsOn(fields, files)).toEqual([`error policy-forbidden-tool: ${text}`]);
    expect(fixedFields(fields, files)).toBe(fixed);
  });

  test('leaves personal agents alone', () => {
    const files = {
      ...policy({ requireTools: true }),
      '~/.claude/agents/a.md': agentText('', 'a'),
    };
    expect(projectWith('', files).findings('~/.claude/agents/a.md')).toEqual([]);
  });
});
