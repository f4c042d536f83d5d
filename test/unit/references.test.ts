import { expect, test } from 'vitest';
import { mentionsIn } from '../../server/src/claude/references/mentions';
import { allReferencesTo, referencesTo } from '../../server/src/claude/references/references';
import { AGENT, agentText, project } from '../support/project';

const SETTINGS = '.claude/settings.json';
const SKILL = '.claude/skills/audit/SKILL.md';
const matcher = (text) => `{ "hooks": { "SubagentStop": [{ "matcher": "${text}" }] } }`;
const placesOf = (mentions) => mentions.map(({ file, start, end }) => ({ file, start, end }));

test.each([
  [AGENT, 'tools', agentText('tools: Read, Agent(«a», «b»), Bash(a)')],
  [AGENT, 'tools', agentText('tools:\r\n  - "Task(«Agent»,«kit:b»)"')],
  [AGENT, 'disallowedTools', agentText('disallowedTools: Agent(«Explore»)')],
  [AGENT, 'matcher', agentText("hooks:\n  SubagentStart:\n    - matcher: '«a»'")],
  [SETTINGS, 'ask', '{ "permissions": { "ask": ["Agent(subagent_type: «a»)"] } }'],
  [AGENT, 'matcher', agentText('hooks:\n  Stop:\n    - matcher: «reviewer»')],
  [SETTINGS, 'main', '\uFEFF{ "agent": "«a»", }'],
  [SETTINGS, 'deny', '{ "permissions": { "deny": ["Agent(«a, b»)", "Agent(model:opus)"] } }'],
  [SETTINGS, 'ask', '{ "permissions": { "ask": ["Agent", "Agent(*)", "Task(«a»)"] } }'],
  [SETTINGS, 'matcher', matcher('«a»|«b-c», «d»')],
  [SETTINGS, 'matcher', matcher('^«kit:a»$|^«b»$|c-.*')],
  [SETTINGS, 'matcher', matcher('^(?:«a»|«b»)$')],
  [SETTINGS, 'matcher', matcher('db-\\\\d+|db.*|«db»|«v2.db»')],
  [SKILL, 'fork', '---\nagent: «a» # Forked.\n---\n'],
])('%s mentions agents as %s: %j', (name, kind, text) => {
  const { document, marks } = project({ [name]: text });
  const mentions = mentionsIn(document(name));
  expect(placesOf(mentions)).toEqual(marks);
  expect(new Set(mentions.map((mention) => mention.kind))).toEqual(new Set([kind]));
});

test.each(['db-(reader|writer)', '[a|b|c]', 'db-.*', '*', ''])('%j names no one agent', (text) => {
  expect(mentionsIn(project({ [SETTINGS]: matcher(text) }).document(SETTINGS))).toEqual([]);
});

test('references come from agents, settings and skills, and mean the winner of a name', () => {
  const { agent, marks } = project({
    '.claude/agents/lead.md': agentText('tools: Agent(«reviewer», other)', 'lead'),
    [AGENT]: agentText(''),
    '~/.claude/agents/reviewer.md': agentText(''),
    [SETTINGS]: '{ "agent": "«reviewer»" }',
    [SKILL]: '---\ncontext: fork\nagent: «reviewer»\n---\n',
  });
  expect(placesOf(referencesTo(agent()))).toEqual(marks);
  expect(referencesTo(agent('~/.claude/agents/reviewer.md'))).toEqual([]);
});

test('all references take in the packages that do not have their own agent of that name', () => {
  const { agent, marks } = project({
    [AGENT]: agentText(''),
    'api/.claude/settings.json': '{ "agent": "«reviewer»" }',
    'web/.claude/settings.json': '{ "agent": "reviewer" }',
    'web/.claude/agents/reviewer.md': agentText(''),
  });
  expect(placesOf(allReferencesTo(agent()))).toEqual(marks);
});
