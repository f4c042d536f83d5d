import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rivalsOf } from '../../server/src/claude/agents/collection';
import { RUN_MODES } from '../../server/src/claude/agents/run-mode';
import { bodyOf } from '../../server/src/claude/frontmatter/frontmatter';
import { modelOf } from '../../server/src/claude/model';
import { permissionModeOf } from '../../server/src/claude/permission-mode';
import { grantedTools } from '../../server/src/claude/tools/resolve';
import { RULE_GROUPS } from '../../server/src/rules/all';
import { BYSTANDERS, faultyProject, PROMPT, runs } from '../support/generated-agents';
import { AGENT, project } from '../support/project';

const CORPUS = '../shared/conformance/corpus.jsonl.gz';

/** These keep Claude Code, and so the other rules, from reading some text. Fixing them uncovers it. */
const COVERING = [
  ...RULE_GROUPS.Loading.map(({ code }) => code),
  'misspelt-key',
  'duplicate-key',
  'misplaced-hook',
];

const errorsOf = (made) =>
  made
    .findings(AGENT)
    .filter(({ severity }) => severity === 'error')
    .map(({ code }) => code);

const behaviourOf = (agent) => ({
  fault: agent.fault,
  name: agent.name,
  description: agent.description,
  modes: RUN_MODES.map((mode) => [
    grantedTools(agent, mode),
    modelOf(agent, mode).value,
    permissionModeOf(agent, mode).value,
  ]),
});

function checkAllFixes(files) {
  const made = project(files);
  const isCovered = made.findings(AGENT).some(({ code }) => COVERING.includes(code));
  const [errors, { fault }] = [errorsOf(made), made.agent()];
  const fixed = made.fixAll(AGENT, { allowsUnsafe: true });

  expect(made.fixAll(AGENT, { allowsUnsafe: true }), 'they settle').toBe(fixed);
  if (!isCovered) expect(errors, 'no new error').toEqual(expect.arrayContaining(errorsOf(made)));
  if (!fault && !isCovered) expect(made.agent().fault, 'it still loads').toBeUndefined();
  expect(fixed.startsWith('\uFEFF')).toBe(files[AGENT].startsWith('\uFEFF'));
  for (const ending of [/\r\n/, /(?<!\r)\n/])
    expect(ending.test(fixed)).toBe(ending.test(files[AGENT]));
  return made;
}

function checkSafeFixes(files) {
  const made = project(files);
  const before = behaviourOf(made.agent());
  made.fixAll();
  if (!before.fault) expect(behaviourOf(made.agent())).toEqual(before);
  else if (!made.agent().fault) {
    expect(errorsOf(made), 'each restriction holds').toEqual([]);
    expect(rivalsOf(made.agent()), 'it shadows nothing').toEqual([]);
  }
}

describe('on generated files', () => {
  test('fixes settle, add no error, and leave the prompt and all other lines alone', () => {
    const property = fc.property(faultyProject, (files) => {
      const fixed = checkAllFixes(files).text().replaceAll('\r\n', '\n');
      expect(fixed.slice(-PROMPT.length)).toBe(PROMPT);
      expect(fixed.split('\n').filter((line) => BYSTANDERS.includes(line))).toEqual(BYSTANDERS);
    });
    fc.assert(property, runs(600));
  });

  test('safe fixes change nothing in an agent that loads, and load none with too much', () => {
    fc.assert(fc.property(faultyProject, checkSafeFixes), runs(600));
  });
});

test.runIf(existsSync(CORPUS))('the same holds on the corpus', () => {
  const batches = gunzipSync(readFileSync(CORPUS)).toString().trim().split('\n');
  const texts = batches.flatMap((batch) => Object.values(JSON.parse(batch).files));
  let changed = 0;
  // The test project would take these characters for its own marks.
  for (const text of texts.map((each) => each.replace(/[‸«»]/g, '"'))) {
    const files = { [AGENT]: text };
    const before = project(files).agent();
    const after = checkAllFixes(files).agent();
    checkSafeFixes(files);
    if (after.source.text === text) continue;
    changed++;
    expect(bodyOf(after.source)).toBe(bodyOf(before.source));
    if (!before.fault)
      expect(after.description.slice(0, before.description.length)).toBe(before.description);
  }
  expect(changed).toBeGreaterThan(100);
});
