import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../server/src/claude/changes';
import { frontmatterOf } from '../../server/src/claude/frontmatter/frontmatter';
import { addToList, replaceInList, setList } from '../../server/src/claude/syntax/list-edits';
import { nodeAt } from '../../server/src/claude/syntax/tree';
import { listWords } from '../../server/src/claude/syntax/words';
import { asOnWindows } from '../support/fields';

const sourceOf = (text) => ({ path: 'a.md', text, isOpen: false });

/** The field after the edits, which must come out the same with a BOM and CRLF. */
function edited(field, editsOf) {
  const apply = (text) => applyEdits(text, editsOf(sourceOf(text)));
  const [before, after] = ['---\nname: a\n', '\nmodel: opus\n---\n'];
  const result = apply(before + field + after);
  expect(apply(asOnWindows(before + field + after))).toBe(asOnWindows(result));
  expect(result.startsWith(before) && result.endsWith(after)).toBe(true);
  return result.slice(before.length, -after.length);
}

const replaced = (field, replacements) =>
  edited(field, (source) => replaceInList(source, 'tools', new Map(Object.entries(replacements))));

describe('replaceInList', () => {
  test.each([
    ['tools: a, b, c # why', 'tools: X, Y, c # why'],
    ['tools: a,b,c', 'tools: X,Y,c'],
    ['tools: a b c', 'tools: X Y c'],
    ['tools: "a, b, c"', 'tools: "X, Y, c"'],
    ['tools: c, a,\n  b', 'tools: c, X, Y'],
    ['tools: >\n  a, b,\n  c', 'tools: >\n  X, Y, c'],
    ['tools: [ a, b, c ]', 'tools: [ X, Y, c ]'],
    ["tools: ['c', 'a', 'b']", "tools: ['c', 'X', 'Y']"],
    ['tools: [\n  a, # one\n  c, # two\n  b\n  ]', 'tools: [\n  X, Y, # one\n  c, # two\n  ]'],
    ['tools:\n  - a # one\n  - b # two\n  - c', 'tools:\n  - X # one\n  - Y\n  # two\n  - c'],
    ['tools:\n- "a"\n- b\n- c', 'tools:\n- "X"\n- "Y"\n- c'],
    ['tools:\n  - a, b\n  - c', 'tools:\n  - X, Y\n  - c'],
    ['base: &all [a, b, c]\ntools: *all', 'base: &all [a, b, c]\ntools: [X, Y, c]'],
  ])('keeps the style of %j', (field, expected) => {
    expect(replaced(field, { a: ['X', 'Y'], b: [] })).toBe(expected);
  });

  test.each([
    ['tools: a, b', 'tools: []'],
    ['tools: [a, b]', 'tools: []'],
    ['tools: |\n  a, b', 'tools: []'],
    ['tools: # none\n  - a\n  - b', 'tools: [] # none'],
  ])('leaves an empty list of %j', (field, expected) => {
    expect(replaced(field, { a: [], b: [] })).toBe(expected);
  });

  test('adds nothing twice', () => {
    expect(replaced('tools: a, b, Y', { a: ['X', 'Y'], b: ['X'] })).toBe('tools: X, Y');
  });

  test('quotes what YAML would misread', () => {
    expect(replaced('tools: a, b', { a: ['*'] })).toBe('tools: "*, b"');
    expect(replaced('tools: [a]', { a: ['Agent(x, y)'] })).toBe('tools: ["Agent(x, y)"]');
    expect(replaced("tools: 'a, b'", { a: ["B(it's)"] })).toBe("tools: 'B(it''s), b'");
  });
});

describe('setList', () => {
  test.each([
    ['tools: a, b', 'tools: X, b, Y'],
    ['tools:', 'tools: b, X, Y'],
    ['tools: []', 'tools: [b, X, Y]'],
    ['tools:\n  a: true', 'tools: b, X, Y'],
    ['tools:\n  - a\n  - b # kept', 'tools:\n  - X\n  - b # kept\n  - Y'],
  ])('edits %j', (field, expected) => {
    expect(edited(field, (source) => setList(source, 'tools', ['b', 'X', 'Y']))).toBe(expected);
  });

  test('gives exactly the wanted items, in any style', () => {
    const names = ['Read', 'Bash(git log, x)', 'mcp__a__*', 'kit:b', 'Edit'];
    const styles = [
      (items) => `tools: ${items.join(', ')} # c`,
      (items) => `tools: "${items.join(' ')}"`,
      (items) => `tools: ${JSON.stringify(items)}`,
      (items) => `tools:${items.map((item) => `\n  - ${item} # c`).join('')}`,
      (items) => `tools: [${items.map((item) => `\n  '${item}',`).join('')}\n  ]`,
    ];
    const lists = fc.shuffledSubarray(names);
    const property = fc.property(fc.constantFrom(...styles), lists, lists, (style, old, wanted) => {
      const text = `---\n${edited(style(old), (source) => setList(source, 'tools', wanted))}\n---\n`;
      const words = listWords(text, nodeAt(frontmatterOf(sourceOf(text)).fields, 'tools'));
      expect(words.map((word) => word.text).sort()).toEqual(wanted.toSorted());
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('addToList adds a missing field', () => {
  const text = '---\nname: a\n---\n';
  expect(applyEdits(text, addToList(sourceOf(text), 'tools', ['Read']))).toBe(
    '---\nname: a\ntools: Read\n---\n',
  );
});
