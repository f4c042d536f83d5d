import { describe, expect, test } from 'vitest';
import { AGENT, agentText, project } from '../support/project';

const CONFIG = '.subagent-lens.json';
const TYPO = 'tools: Read, Grpe';

const severities = (config, options?) =>
  project({ [AGENT]: agentText(TYPO), [CONFIG]: JSON.stringify(config) }, options)
    .findings(AGENT)
    .map(({ severity }) => severity);

test.for([
  [{ rules: { 'unknown-tool': 'error' } }, ['error']],
  [{ rules: { 'unknown-tool': 'off' } }, []],
  [{ rules: { 'unknown-tool': 'loud' } }, ['warning']],
  [
    {
      rules: { 'unknown-tool': 'off' },
      overrides: [{ files: ['**/rev*.md'], rules: { 'unknown-tool': 'hint' } }],
    },
    ['hint'],
  ],
  [{ overrides: [{ files: ['other/**'], rules: { 'unknown-tool': 'off' } }] }, ['warning']],
  [{ ignore: ['./.claude/agents/'] }, []],
  [{ known: { tools: ['Grpe'] } }, []],
])('%j', ([config, expected]) => {
  expect(severities(config)).toEqual(expected);
  expect(severities(config, { platform: 'win32' })).toEqual(expected);
  expect(severities(config, { cwd: 'src' })).toEqual(expected);
});

test.for([
  ['{ "rules": { «"unknown-tools"»: "off" } }', 'Did you mean `unknown-tool`'],
  ['{ "rules": { "unknown-tool": «"warn"» } }', 'one of `error`'],
  ['{ "ignore": «"drafts"» }', 'a list'],
  ['{ "overrides": [«{ "rules": {} }»] }', '`files`'],
  ['{ "ignore": [] «"known"»: {} }', 'a comma is missing'],
  ['«[]»', 'a map'],
])('a mistake is reported with its place: %s', ([marked, words]) => {
  const { findings, marks } = project({ [CONFIG]: marked });
  const { start, end } = marks[0];
  expect(findings(CONFIG)).toMatchObject([{ start, end, message: expect.stringContaining(words) }]);
});

test.for([
  '{ "rules": { "unknown-tool": "off", }, }',
  '{ // note\n"rules": { "unknown-tool": "off" } }',
])('comments and trailing commas work: %j', (text) => {
  const { findings } = project({ [AGENT]: agentText(TYPO), [CONFIG]: text });
  expect([findings(CONFIG), findings(AGENT)]).toEqual([[], []]);
});

describe('the fix that vouches for a name', () => {
  const offered = (text) => {
    const made = project({ [AGENT]: agentText('tools: Read, Teleport'), [CONFIG]: text });
    return {
      made,
      fix: made
        .findings(AGENT)[0]
        .fixes()
        .find(({ title }) => title.includes('known')),
    };
  };

  test('keeps comments', () => {
    const { made, fix } = offered('{\n  // note\n  "ignore": [],\n}\n');
    made.apply(fix.changes);
    expect(made.text(CONFIG)).toContain('// note');
    expect([made.findings(CONFIG), made.findings(AGENT)]).toEqual([[], []]);
  });

  test.for(['{ "known": [] }', '{ "known": 3 }'])('is not offered in %s', (text) => {
    expect(offered(text).fix).toBeUndefined();
  });
});

test.for([
  ['# subagent-lens-ignore unknown-tool', []],
  ['#subagent-lens-ignore unknown-tool: ours has it', []],
  ['# subagent-lens-ignore unknown-tool, retired-tool', ['unused-ignore retired-tool']],
  ['# subagent-lens-ignore', ['unused-ignore # subagent-lens-ignore', 'unknown-tool Grpe']],
])('%s', ([comment, expected]) => {
  for (const newline of ['\n', '\r\n']) {
    const findings = project(agentText(`${comment}\n${TYPO}`).replaceAll('\n', newline)).findings();
    expect(findings.map(({ code, text }) => `${code} ${text}`)).toEqual(expected);
  }
});
