import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../server/src/rules/check';
import { collectionRules } from '../../server/src/rules/collection';
import { AGENT, agentText, project } from '../support/project';

const SETTINGS = '.claude/settings.json';
const SKILL = '.claude/skills/audit/SKILL.md';
const LEAD = '.claude/agents/lead.md';
const AGENTS = {
  [AGENT]: agentText(''),
  '.claude/agents/db-reader.md': agentText('', 'db-reader'),
  '~/.claude/skills/kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
  '~/.claude/skills/kit/agents/helper.md': agentText('', 'helper'),
};
const deny = (rule) => `{ "permissions": { "deny": ["${rule}"] } }`;
const matcher = (text) =>
  `{ "hooks": { "SubagentStop": [{ "matcher": "${text}", "hooks": [] }] } }`;
const lead = (tools) => agentText(`tools: Read, ${tools}`, 'lead');
const skill = (fields) => `---\n${fields}\n---\n`;
const ours = (findings) =>
  findings.filter(({ code }) => collectionRules.some((rule) => rule.code === code));
const brief = (findings) => ours(findings).map(({ code, severity }) => `${severity} ${code}`);

test.each([
  [LEAD, lead('Agent(«reviwer», Plan)'), 'warning unknown-agent', lead('Agent(reviewer, Plan)')],
  [LEAD, lead('Agent(«helper»)'), 'warning unknown-agent', lead('Agent(kit:helper)')],
  [LEAD, lead('Agent(«Plan reviewer»)'), 'warning unknown-agent', lead('Agent(Plan, reviewer)')],
  [LEAD, lead('Agent(«stranger»)'), 'warning unknown-agent'],
  [LEAD, lead('Agent(«absent:helper»)'), 'information unknown-agent'],
  ['~/.claude/agents/lead.md', lead('Agent(«stranger»)'), 'hint unknown-agent'],
  [SETTINGS, '{ "agent": "«reviewer.md»" }', 'warning unknown-agent', '{ "agent": "reviewer" }'],
  [SETTINGS, deny('Agent(«explore»)'), 'warning unknown-agent', deny('Agent(Explore)')],
  [
    SETTINGS,
    deny('Agent(«Plan, reviewer»)'),
    'error unknown-agent',
    deny('Agent(Plan)", "Agent(reviewer)'),
  ],
  [SETTINGS, deny('Agent(«db-*»)'), 'error unknown-agent', deny('Agent(subagent_type:db-*)')],
  [SETTINGS, deny('Agent(«stranger»)'), 'information unknown-agent'],
  [SETTINGS, matcher('Plan|«db_reader»'), 'warning unknown-agent', matcher('Plan|db-reader')],
  [SETTINGS, matcher('Plan, «helper»'), 'warning unknown-agent', matcher('^(Plan|kit:helper)$')],
  [
    SETTINGS,
    matcher('^(Plan|«reviwer»)$'),
    'warning unmatched-agent-pattern',
    matcher('^(Plan|reviewer)$'),
  ],
  [SETTINGS, matcher('«*-reader»'), 'warning unmatched-agent-pattern', matcher('^.*-reader$')],
  [SETTINGS, matcher('«DB-.*»'), 'warning unmatched-agent-pattern'],
  ['~/.claude/settings.json', matcher('«web-.*»'), 'hint unmatched-agent-pattern'],
  [
    SETTINGS,
    '{ "permissions": { "ask": ["Agent(«Plan»)"] } }',
    'error ineffective-ask-rule',
    '{ "permissions": { "ask": ["Agent(subagent_type:Plan)"] } }',
  ],
  [SETTINGS, '{ "agent": "nobody"«,» }', 'error invalid-settings', '{ "agent": "nobody" }'],
  [
    SETTINGS,
    '{\r\n  «// Why.»\r\n  "env": {}\r\n}',
    'error invalid-settings',
    '{\r\n  "env": {}\r\n}',
  ],
  [SETTINGS, '{ "permissions": { «"deny"»: "Agent(Plan)" } }', 'error invalid-settings'],
  [SETTINGS, '«»[]', 'error invalid-settings'],
  [
    SETTINGS,
    '{ "env": { "CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS": «"1.5"» } }',
    'warning ignored-variable',
  ],
  [
    SETTINGS,
    '{ "env": { «"CLAUDE_CODE_MAX_SUBAGENTS_PER_SESSION"»: "9" } }',
    'warning ignored-variable',
  ],
  [
    SETTINGS,
    '{ "env": { «"CLAUDE_CODE_MAX_CONCURRENT_SUBAGENT"»: 2 } }',
    'warning ignored-variable',
    '{ "env": { "CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS": 2 } }',
  ],
  [
    SKILL,
    skill('context: fork\nagent: «explore»'),
    'warning unknown-agent',
    skill('context: fork\nagent: Explore'),
  ],
  [
    SKILL,
    skill('«agent»: explore'),
    'warning agent-without-fork',
    skill('agent: explore\ncontext: fork'),
  ],
])('%s: %j gets a %s', (name, text, expected, fixed) => {
  const place = project({ ...AGENTS, [name]: text });
  const findings = ours(place.findings(name));
  expect(brief(findings)).toEqual([expected]);
  const [{ start, end }] = place.marks;
  expect(findings[0]).toMatchObject({ start, end });
  const [fix] = findings[0].fixes?.() ?? [];
  if (fix) place.apply(fix.changes);
  expect(fix && place.text(name)).toBe(fixed);
});

test.each([
  [LEAD, lead('Agent(reviewer, kit:helper, Explore, fork)')],
  [SETTINGS, ''],
  [SETTINGS, '\uFEFF{ "agent": "helper" }'],
  [SETTINGS, deny('Agent(model:opus)", "Agent(subagent_type:db-*)", "Agent(*)", "Agent(fork)')],
  [SETTINGS, matcher('^kit:helper$|db-.*|review')],
  [SETTINGS, '{ "env": { "CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH": 1, "CLAUDE_OTHER": "x" } }'],
  [SKILL, skill('context: fork')],
  [SKILL, skill('context: fork\nagent: helper')],
])('%s: %j is right', (name, text) => {
  expect(brief(project({ ...AGENTS, [name]: text }).findings())).toEqual([]);
});

describe('namesakes', () => {
  test('in one tree each link to the other', () => {
    const { findings, pathOf } = project({
      [AGENT]: agentText(''),
      '.claude/agents/team/copy.md': agentText(''),
    });
    const [first, second] = ours(findings());
    expect(first.message).toContain('drops this one');
    expect(first.related[0].place.file).toBe(pathOf('.claude/agents/team/copy.md'));
    expect(first.fixes()).toEqual([]);
    expect(second.related[0].place.file).toBe(pathOf(AGENT));
    expect(second.fixes()[0].title).toBe('Name it `copy`, after its file');
  });

  test('in two scopes are worth knowing, and no fault', () => {
    const { findings } = project({
      [AGENT]: agentText(''),
      '~/.claude/agents/a.md': agentText(''),
    });
    expect(brief(findings(AGENT))).toEqual(['hint shadowed-agent']);
    expect(brief(findings('~/.claude/agents/a.md'))).toEqual(['information shadowed-agent']);
  });

  test('do not count if they fail to load', () => {
    const broken = { '.claude/agents/a.md': '---\nname: reviewer\n---\n' };
    expect(brief(project({ ...AGENTS, ...broken }).findings())).toEqual([]);
  });
});

test("a package's agent is told of the root's rules and hooks that it would have had", () => {
  const hook = (tool) => ({ matcher: tool, hooks: [{ type: 'command', command: `echo ${tool}` }] });
  const { findings } = project({
    [SETTINGS]: JSON.stringify({
      permissions: { deny: ['Agent(reviewer)', 'Bash(rm *)', 'WebFetch'] },
      hooks: { PreToolUse: [hook('Bash'), hook('Write')] },
    }),
    'api/.claude/agents/reviewer.md': agentText('tools: Bash'),
  });
  const [finding, ...others] = ours(findings());
  expect(finding.message).toContain('without 2 deny rules and 1 hook.');
  expect(finding.related).toHaveLength(3);
  expect(others).toEqual([]);
});

test('the budget is reported on the three longest, and an edit leaves the other findings cached', () => {
  const described = (index, words) =>
    agentText('tools: Agent(agent-0)', `agent-${index}`).replace('Reviews', 'word '.repeat(words));
  const file = (index) => `.claude/agents/agent-${index}.md`;
  const place = project(
    Object.fromEntries(
      [0, 1, 2, 3, 4].map((index) => [file(index), described(index, 3000 + index)]),
    ),
  );
  expect(ours(place.findings()).map(({ source }) => source.path)).toEqual(
    [2, 3, 4].map(file).map(place.pathOf),
  );
  const before = findingsOf(place.document(file(1)));
  place.write(file(0), described(0, 2000));
  expect(findingsOf(place.document(file(1)))).toBe(before);
});
