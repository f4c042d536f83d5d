// Asks for everything at every position of sample files, of every prefix of them, and of seeded
// slips of the hand. Nothing may throw, and every range must be valid.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/claude/changes';
import { readFrontmatter } from '../../../server/src/claude/frontmatter/frontmatter';
import { suggestionsAt } from '../../../server/src/editing/completion';
import { withoutTabStops } from '../../../server/src/editing/completion/shapes';
import { documentationOf } from '../../../server/src/editing/completion/suggestion';
import { addedToolsOf } from '../../../server/src/editing/glance/added-tools';
import { idleToolsOf } from '../../../server/src/editing/glance/idle-tools';
import { codeLensesOf } from '../../../server/src/editing/glance/lenses';
import { hoverAt } from '../../../server/src/editing/hover';
import { definitionAt } from '../../../server/src/editing/navigation/symbols';
import { refactoringsAt } from '../../../server/src/editing/refactorings';
import { findingsOf } from '../../../server/src/rules/check';
import { project } from '../../support/project';

const SEED = 2027;
const SLIPS = ['', ' ', '\t', '\n', '- ', ':', '"', "'", '[', '{', '(', '#', '|', '---', '🙂'];

const SAMPLES = {
  '.claude/agents/block.md': `---
name: block
description: |
  Reads 🙂.
tools:
  - Bash # 🙂
  - Agent(flow, Plan)
skills: style
memory: user
mcpServers:
  - db
  - own:
      command: "x🙂"
hooks:
  PreToolUse:
    - matcher: Bash|Edit
      hooks:
        - type: command
          command: ./a.sh
---
🙂
`,
  '.claude/agents/flow.md': `---
name: 'flow'
description: 🙂 Use: it
tools: [grep, "LS", 🙂]
disallowed-tools: Edit, mcp__db
model: sonet
hooks: { Stop: [{ hooks: [] }] }
---
`,
  '.claude/settings.json': `{
  "agent": "flow",
  "permissions": { "deny": ["Agent(🙂)", "Agent(blok)"] },
  "hooks": { "SubagentStop": [{ "matcher": "block|Plan" }] }
}`,
  '.claude/skills/style/SKILL.md': '---\ndescription: 🙂\ncontext: fork\nagent: block\n---\n',
};
const AROUND = { '.mcp.json': '{"mcpServers":{"db":{}}}', '.claude/hooks/a.sh': '#!/bin/sh\n' };

const splitsCharacter = (text, offset) =>
  offset > 0 && /^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(offset - 1, offset + 1));
const positionsIn = (text) =>
  [...Array(text.length + 1).keys()].filter((offset) => !splitsCharacter(text, offset));

function checkSpan(text, { start, end }, what) {
  const isValid = 0 <= start && start <= end && end <= text.length;
  if (!isValid || splitsCharacter(text, start) || splitsCharacter(text, end))
    expect.fail(`${what} has the range ${start} to ${end} in ${JSON.stringify(text)}`);
}

function checkOffers(place, offers) {
  for (const { title, changes = [] } of offers) {
    for (const { file, edits = [] } of changes)
      for (const edit of edits) checkSpan(place.text(file), edit, title);
  }
}

/** Gives the number of answers, so that a test can tell that there were some. */
function askAt(place, document, offset) {
  const { text } = document.source;
  const suggestions = suggestionsAt(document, offset);
  for (const { label, edit } of suggestions) {
    checkSpan(text, edit, label);
    // LSP wants the range on one line, and around the cursor.
    if (offset < edit.start || offset > edit.end || /[\r\n]/.test(text.slice(edit.start, edit.end)))
      expect.fail(`${label} misses ${offset} in ${JSON.stringify(text)}`);
  }
  if (suggestions[0]) documentationOf(suggestions[0]);
  const hover = hoverAt(document, offset);
  if (hover) checkSpan(text, hover, 'The hover');
  const definition = definitionAt(document, offset);
  if (definition) checkSpan(text, definition, 'The link');
  if (definition?.target.end)
    checkSpan(place.text(definition.target.file), definition.target, 'The target');
  if (document.agent)
    checkOffers(place, refactoringsAt(document.agent, { start: offset, end: offset }));
  return suggestions.length + Number(Boolean(hover)) + Number(Boolean(definition));
}

/** A quick fix and a lens are the same from each position, so they are asked for once. */
function askOnce(place, document) {
  const { agent, source } = document;
  for (const finding of findingsOf(document)) {
    checkSpan(source.text, finding, finding.code);
    checkOffers(place, finding.fixes?.() ?? []);
  }
  if (!agent) return;
  const points = [...codeLensesOf(agent), ...addedToolsOf(agent)].map(({ at }) => ({
    start: at,
    end: at,
  }));
  for (const span of [...points, ...idleToolsOf(agent)]) checkSpan(source.text, span, 'A mark');
}

function askEverywhere(place, file, text) {
  place.write(file, text);
  const document = place.document(file);
  askOnce(place, document);
  return positionsIn(text).reduce((sum, offset) => sum + askAt(place, document, offset), 0);
}

describe.each(Object.keys(SAMPLES))('%s', { timeout: 600_000 }, (file) => {
  const place = project({ ...AROUND, ...SAMPLES });

  test.each([
    ['LF', '', '\n'],
    ['CRLF', '', '\r\n'],
    ['a BOM', '\uFEFF', '\n'],
  ])('and every prefix of it, with %s', (_, start, newline) => {
    const whole = start + SAMPLES[file].replaceAll('\n', newline);
    // A prefix has no closing fence. With one, its half-typed YAML is parsed too.
    const endings = file.endsWith('.md') ? ['', `${newline}---${newline}`] : [''];
    for (const length of positionsIn(whole)) {
      for (const ending of endings) askEverywhere(place, file, whole.slice(0, length) + ending);
    }
    expect(askEverywhere(place, file, whole)).toBeGreaterThan(0);
  });

  test('with slips', () => {
    const slips = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SLIPS)), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(slips, (each) => {
        const characters = [...SAMPLES[file]];
        for (const [at, slip] of each) characters[at % characters.length] = slip;
        askEverywhere(place, file, characters.join(''));
      }),
      { seed: SEED, numRuns: 60 },
    );
  });
});

test.each(['block', 'flow'])('no suggestion breaks the YAML of the %s sample', (name) => {
  const text = SAMPLES[`.claude/agents/${name}.md`].replace('Use: it', 'Use it');
  const document = project(text).document();
  const accept = ({ edit, isSnippet }) =>
    applyEdits(text, [{ ...edit, text: isSnippet ? withoutTabStops(edit.text) : edit.text }]);
  const broken = positionsIn(text)
    .flatMap((offset) => suggestionsAt(document, offset).map(accept))
    .filter((result) => readFrontmatter(result).state !== 'valid');
  expect(broken.slice(0, 3)).toEqual([]);
});
