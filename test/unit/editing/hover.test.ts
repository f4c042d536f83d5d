import { expect, test } from 'vitest';
import { hoverAt } from '../../../server/src/editing/hover';
import { AGENT, agentText, project } from '../../support/project';

const AROUND = {
  '.claude/agents/helper.md': '---\nname: helper\ndescription: Helps.\ntools: Read\n---\n',
  '.claude/skills/style/SKILL.md': '---\ndescription: House style.\n---\nBe very brief.',
  '.claude/skills/ship/SKILL.md': '---\ndisable-model-invocation: true\n---\n',
  '.mcp.json': '{"mcpServers":{"db":{"command":"db","env":{"KEY":"s3cret"}}}}',
  '.claude/hooks/guard.sh': '#!/bin/sh\n',
};
const SETTINGS = '.claude/settings.json';
const GUARD = 'hooks:\n  PreToolUse:\n    - ';

/** The hover at `‸`. It must cover the text in `«…»`, if any is marked. */
function hover(files) {
  const place = project({ ...AROUND, ...files });
  const found = hoverAt(place.document(), place.cursor.offset);
  for (const { start, end } of place.marks) expect(found).toMatchObject({ start, end });
  return found?.markdown;
}
const inFields = (fields, others = {}) =>
  hover({ [AGENT]: `---\nname: reviewer\ndescription: Reviews.\n${fields}\n---\n`, ...others });

test.each([
  ['tools: Grep, «Re‸ad»', 'Reads a file.', '**Gets it** in every run mode. Listed in `tools`.'],
  [
    'tools:\n  - Read\n  - «Cron‸List»',
    '**Does not get it** in the background.',
    '**Gets it** in the foreground and as the main agent.',
  ],
  ['tools: [Bash, "«G‸rep»"]', '**May get it**', 'Only on Windows.'],
  ['tools: «Ta‸sk»', 'An old name of `Agent`'],
  ['tools: Read, «Multi‸Edit»', 'Retired. `Edit`'],
  ['tools: «Bash(git ‸log)»', 'limit nothing'],
  ['tools: «mcp__‸db__query»', 'One tool of the MCP server `db`', '**Gets it**'],
  ['disallowedTools: «Wr‸ite»', 'Removed by `Write`'],
  ['tools: Agent(«hel‸per», Plan)', '**helper** · project agent', 'limit only the main agent'],
  ['«to‸ols»: Read\nmemory: user', '**Gets** in every run mode: `Read`, `Edit`, `Write`'],
  [
    '«to‸ols»: Read, CronList',
    'in the background: `Read`\n',
    'foreground and as the main agent: also `CronList`',
  ],
  ['model: «hai‸ku»', 'the fastest', '**Runs on** `claude-haiku', 'Set by `model`.'],
  ['permissionMode: «pl‸an»', 'changes nothing', '`bypassPermissions` mode overrides it'],
  [
    'tools: Read\n«mem‸ory»: project',
    '`.claude/agent-memory/reviewer`',
    '**Adds** `Edit` and `Write`',
  ],
  ['skills: [«st‸yle»]', 'project skill', '> House style.', 'style/SKILL.md`, about 4 tokens'],
  ['skills: «sim‸plify»', 'It comes with Claude Code.'],
  ['skills: «go‸ne»', 'skips it'],
  ['skills: «sh‸ip»', 'not preloaded', '`disable-model-invocation`'],
  ['«sk‸ills»: style', 'restricts nothing'],
  ['mcpServers: [«d‸b»]', 'project MCP server', '`.mcp.json`', '**Gets it**'],
  ['mcpServers:\n  - «o‸wn»: { command: x }', 'Defined here', 'grants the whole server'],
  ['mcpServers:\n  - own: { «com‸mand»: x }', 'The program that starts the server'],
  ['hooks:\n  «Pre‸ToolUse»: []', 'before a tool call', '`tool_input`', '**Exit code 2:** Blocks'],
  [`tools: Read, Edit\n${GUARD}matcher: «Edit|‸Write»`, "this agent's tools: `Edit`."],
  [`${GUARD}hooks: [{ type: command, command: «.claude/hooks/gu‸ard.sh» }]`, '**Runs** `.claude/'],
  [`${GUARD}hooks: [{ type: command, command: «./go‸ne.sh» }]`, 'does not exist'],
  ['hooks:\n  Stop:\n    - «mat‸cher»: Bash', 'against its own name'],
  ['hooks:\n  PostToolBatch:\n    - «mat‸cher»: Bash', 'ignores its matcher'],
  ['name: «revi‸ewer»', '`@agent-reviewer`', '`claude --agent reviewer`'],
  ['«descr‸iption»: One\\ntwo', '> One  \n> two', 'About 2 tokens', '15,000'],
])('%j', (fields, ...parts) => {
  const markdown = inFields(fields);
  for (const part of parts) expect(markdown).toContain(part);
  expect(markdown).toMatch(/\(https:\/\/code\.claude\.com\/docs\/en\/[^)]+\)$/);
});

test('names the setting that decides the model', () => {
  const env = { CLAUDE_CODE_SUBAGENT_MODEL: 'haiku', CLAUDE_CODE_SUBAGENT_MODEL_FORCE: '1' };
  const markdown = inFields('mo‸del: opus', { [SETTINGS]: JSON.stringify({ env }) });
  expect(markdown).toMatch(/foreground on\*\* `claude-haiku.*\.claude\/settings\.json/);
  expect(markdown).toContain('as the main agent on** `claude-opus');
});

test('says how much memory loads, or that it is off', () => {
  const index = { '.claude/agent-memory/reviewer/MEMORY.md': 'note\n'.repeat(250) };
  expect(inFields('memory: pro‸ject', index)).toMatch(/first 200 lines .* out of 250/);
  const off = { [SETTINGS]: '{"autoMemoryEnabled":false}' };
  expect(inFields('memory: pro‸ject', off)).toContain('It has no memory');
});

test('says that a plugin ignores a key', () => {
  const markdown = hover({
    'kit/.claude-plugin/plugin.json': '{"name":"kit"}',
    'kit/agents/a.md': '---\npermission‸Mode: plan\n---\n',
  });
  expect(markdown).toContain('Ignored in the agents of a plugin.');
});

test('in broken YAML it gives the docs, and no verdict', () => {
  const markdown = inFields('tools: Re‸ad\n  x: [\n"');
  expect(markdown ?? '').not.toContain('Gets it');
  expect(inFields('mo‸del: opus\n"')).toContain('The model that runs the agent');
});

test.each(['unknown: v‸alue', '# to‸ols', 'constr‸uctor: x', 'color: red\n---\nto‸ols: Read'])(
  'has nothing to say of %j',
  (fields) => expect(inFields(fields)).toBeUndefined(),
);

test('shows no secret, wherever the pointer is', () => {
  const fields = `mcpServers:
  - db
  - a: { command: x, args: [s3cret], env: { KEY: s3cret } }
  - b: { type: http, url: "https://s3cret", headers: { Key: s3cret } }
${GUARD}hooks: [{ type: http, url: "https://s3cret" }]`;
  const all = [...fields].map((_, at) => inFields(`${fields.slice(0, at)}‸${fields.slice(at)}`));
  expect(all.join()).toContain('The address of the server');
  expect(all.join()).not.toContain('s3cret');
});

test.each([
  [SETTINGS, '{"agent": "«hel‸per»"}', '> Helps.', '1 tool · read-only', 'Each session'],
  [SETTINGS, '{"permissions":{"deny":["Agent(«Exp‸lore»)"]}}', 'get no CLAUDE.md'],
  [SETTINGS, '{"hooks":{"SubagentStop":[{"matcher":"Plan|«go‸ne»"}]}}', 'No agent of this name'],
  ['.claude/skills/a/SKILL.md', '---\ncontext: fork\nagent: «Pl‸an»\n---\n', 'get no CLAUDE.md'],
])('in %s: %s', (file, text, ...parts) => {
  const markdown = hover({ [file]: text });
  for (const part of parts) expect(markdown).toContain(part);
});

test('leaves the rest of a settings file alone', () => {
  expect(hover({ [SETTINGS]: '{"model": "op‸us"}' })).toBeUndefined();
});

test.each([
  ['linux', String.raw`'it'\''s'`],
  ['win32', "'it''s'"],
])('on %s the command that runs an agent quotes its name as %s', (platform, argument) => {
  const { document, cursor } = project(agentText('', "it'‸s"), { platform });
  expect(hoverAt(document(), cursor.offset).markdown).toContain(`claude --agent ${argument}`);
});
