import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bodyOf, readFrontmatter } from '../../../server/src/claude/frontmatter/frontmatter';
import { plainValue } from '../../../server/src/claude/syntax/tree';
import { markdownFile, yamlString } from '../../../server/src/claude/syntax/yaml-text';

const PIECES = [
  ...`" ' \\ \\n \` $(id) <b> --- - ... ../ # : , [ ] { } & * ! | > % @ ? << ~ = null true no 1 0x1 0o7 1e3 .inf a é 🙂`.split(
    ' ',
  ),
  ...[
    ' ',
    '\t',
    '\n',
    '\r',
    '\r\n',
    '\0',
    '\x1b',
    '\x7f',
    '\x85',
    '\xa0',
    '\u2028',
    '\u202e',
    '\ufeff',
    '\ud800',
  ],
];
const text = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join('')),
  fc.string({ unit: 'binary' }),
);
const RUNS = { seed: 5, numRuns: 3000 };

function read(file) {
  const { state, fields } = readFrontmatter(file);
  return { state, fields: plainValue(fields) };
}

it('a string is read back as it was, in every style', () => {
  const style = fc.constantFrom('plain', 'single', 'double');
  const property = fc.property(text, style, (value, wanted) => {
    const file = `---\na: ${yamlString(value, wanted)}\nb: [${yamlString(value, wanted, true)}, x]\n---\n`;
    expect(read(file)).toEqual({ state: 'valid', fields: { a: value, b: [value, 'x'] } });
  });
  fc.assert(property, RUNS);
});

it('fields and the body are read back as they were, with LF or CRLF', () => {
  const property = fc.property(text, text, text, (one, other, body) => {
    // As a key it means a merge, in any quotes.
    fc.pre(one !== '<<' && other !== '<<');
    const fields = { name: one, list: [other, 1, true, []], map: { [one]: { [other]: null } } };
    const file = markdownFile(fields, body);
    expect(read(file)).toEqual({ state: 'valid', fields });
    expect(read(file.replaceAll('\n', '\r\n'))).toEqual({ state: 'valid', fields });
    expect(bodyOf({ path: 'a.md', text: file, isOpen: false })).toBe(body.trim());
  });
  fc.assert(property, RUNS);
});

it('ordinary text gets no quotes', () => {
  expect(markdownFile({ name: 'a', description: "Reads C:\\logs, and it's fast." }, 'Go.')).toBe(
    "---\nname: a\ndescription: Reads C:\\logs, and it's fast.\n---\n\nGo.\n",
  );
});
