import { describe, expect, test } from 'vitest';
import { hasNoFinding, hasOneFinding, PLUGIN, PLUGIN_AGENT } from '../support/one-finding';
import { agentText, project } from '../support/project';

const inPlugin = { files: PLUGIN, file: PLUGIN_AGENT };

/** As `hasOneFinding`, with only the fields after the name and description. */
function check(fields, { safe, unsafe, ...wanted }) {
  const whole = (text) => (text === undefined ? undefined : agentText(text));
  const title = fields.replaceAll('\n', ' ');
  hasOneFinding(title, agentText(fields), { ...wanted, safe: whole(safe), unsafe: whole(unsafe) });
}

describe('other spellings', () => {
  const code = 'misspelt-key';
  const severity = 'warning';
  for (const key of ['allowed-tools', 'allowedTools', 'Tools', 'tool', 'toosl']) {
    check(`«${key}»: Read # few`, { code, says: 'every tool', unsafe: 'tools: Read # few' });
  }
  check('«disallowed_tools»: Write', { code, unsafe: 'disallowedTools: Write' });
  check('«permission-mode»: plan', { code, unsafe: 'permissionMode: plan' });
  check('«permission-mode»: acceptEdits', {
    code,
    severity,
    unsafe: 'permissionMode: acceptEdits',
  });
  check('«max_turns»: 5', { code, severity, safe: 'maxTurns: 5' });
  check('«colour»: red', { code, severity, safe: 'color: red' });
  check('tools: Read\n«allowed-tools»: Grep', {
    code,
    says: 'reads only `tools`',
    unsafe: 'tools: Read',
  });
  check('«cacheTtl»: 1h', { code, severity, safe: 'experimental:\n  cacheTtl: 1h' });
  check('experimental:\n  «cache_ttl»: 1h', {
    code,
    severity,
    safe: 'experimental:\n  cacheTtl: 1h',
  });
  hasNoFinding(
    'custom keys',
    agentText(
      'author: me\ntags: [a]\nmodes:\n  a: b\nbooks: [b]\ncontext: billing\nblocked_by: x\nconstructor: 1',
    ),
  );
});

describe('keys of skills and other products', () => {
  const wanted = { code: 'foreign-key', severity: 'warning' };
  check('«context»: fork', { ...wanted, says: 'skills', unsafe: '' });
  check('«handoffs»:\n  - agent: x', { ...wanted, says: 'Copilot', unsafe: '' });
  check('«mode»: subagent', { ...wanted, says: 'OpenCode', unsafe: '' });
  check('«prompt»: Be brief.', { ...wanted, says: 'below the frontmatter' });
});

describe('restrictions that Claude Code does not know', () => {
  const code = 'ignored-restriction';
  check('tools: Read, Edit\n«readonly»: true', {
    code,
    says: 'Edit',
    unsafe: 'tools: Read\nreadonly: true',
  });
  check('«permissions»:\n  deny: [Bash]', { code });
  check('«disabled»: true', { code, says: 'Agent(reviewer)' });
  check('«timeout»: 30', { code, severity: 'warning' });
  check('constraints:\n  «allowedPaths»: [src]', { code, severity: 'warning' });
  hasNoFinding('read-only, as it says', agentText('tools: Read\nreadonly: true'));
  hasNoFinding('holding nothing back', agentText('readonly: false\nallow_edits: true'));
});

describe('repeated keys', () => {
  const code = 'duplicate-key';
  check('«tools»: Read\ntools: Bash', { code, unsafe: 'tools: Bash' });
  check('«color»: red\ncolor: blue', { code, severity: 'warning', unsafe: 'color: blue' });
  check('«color»: red\ncolor: red', { code, severity: 'hint', safe: 'color: red' });
  check('«disallowedTools»:\n  - Edit\ncolor: red\ndisallowedTools:\n  - Write', {
    code,
    unsafe: 'color: red\ndisallowedTools:\n  - Edit\n  - Write',
  });
  check('«disallowedTools»: Edit\ndisallowedTools: Write', {
    code,
    unsafe: 'disallowedTools: Write, Edit',
  });
  check('experimental:\n  «cacheTtl»: 5m\n  cacheTtl: 1h', {
    code,
    severity: 'warning',
    unsafe: 'experimental:\n  cacheTtl: 1h',
  });
  hasNoFinding(
    'overriding a merged key',
    agentText('base: &base\n  color: red\n<<: *base\ncolor: blue'),
  );
});

describe('values', () => {
  const wanted = { code: 'invalid-value', severity: 'warning' };
  check('color: «Red»', { ...wanted, safe: 'color: red' });
  check('color: «teal» # sea', { ...wanted, unsafe: 'color: cyan # sea' });
  check('color: «"#2196F3"»', { ...wanted, unsafe: 'color: blue' });
  check('color: «#ff0000»', { ...wanted, unsafe: 'color: red' });
  check('color: «gray»', { ...wanted, says: 'one of `red`', unsafe: '' });
  check('effort: «hihg»', { ...wanted, unsafe: 'effort: high' });
  check('maxTurns: «10 turns»', { ...wanted, safe: 'maxTurns: 10' });
  check('maxTurns: «0»', { ...wanted, says: 'at least 1' });
  check('background: «yes»', { ...wanted, unsafe: 'background: true' });
  check('omitClaudeMd: «1»', { ...wanted, unsafe: 'omitClaudeMd: true' });
  check('memory: «Project»', { ...wanted, unsafe: 'memory: project' });
  check('autoCompactWindow: «200k»', { ...wanted, safe: 'autoCompactWindow: 200000' });
  check('autoCompactWindow: «50k»', wanted);
  check('experimental:\n  cacheTtl: «60m»', { ...wanted, unsafe: 'experimental:\n  cacheTtl: 1h' });
  check('initialPrompt: «[go]»', { ...wanted, says: 'text' });
  check('permissionMode: «readonly»', {
    ...wanted,
    severity: 'error',
    unsafe: 'permissionMode: plan',
  });
  check('isolation: «docker»', { ...wanted, severity: 'error' });
  check('memory: «none»', { ...wanted, severity: 'hint', unsafe: '' });
  hasNoFinding('spellings that work', agentText('maxTurns: "5"\nbackground: "true"\neffort: High'));
});

describe('fields that do nothing here', () => {
  const code = 'ignored-field';
  const severity = 'warning';
  check('permissionMode: «bypassPermissions»', { code, severity, unsafe: '' });
  check('«permissionMode»: plan', { code, ...inPlugin });
  check('«permissionMode»: default', { code, ...inPlugin, severity: 'hint', unsafe: '' });
  check('«hooks»:\n  Stop:\n    - hooks:\n        - { type: command, command: exit 2 }', {
    code,
    ...inPlugin,
    says: 'hooks.json',
  });
  check('«mcpServers»: [db]', { code, ...inPlugin, severity, says: '.mcp.json' });
  check('«initialPrompt»: Go.', { code, ...inPlugin, severity, unsafe: '' });
  check('initialPrompt: Go.\n«omitClaudeMd»: true', { code, severity: 'information' });
  hasNoFinding(
    'bypassing as the main agent',
    agentText('initialPrompt: Go.\npermissionMode: bypassPermissions'),
  );

  test('background, where background tasks are off', () => {
    const env = { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1' };
    expect(project(agentText('background: true'), { env }).findings()).toMatchObject([
      { code, severity: 'information' },
    ]);
  });
});
