import { expect, test } from 'vitest';
import { quoted, shortened } from '../../server/src/claude/wording';

test.each([
  ['abc', 'abc'],
  ['abcd', 'abc…'],
  ['a😀b', 'a😀…'],
  ['ab😀', 'ab…'],
])('%s is shortened to %s, and no character is cut in half', (text, short) => {
  expect(shortened(text, 3)).toBe(short);
});

test('a quote is one line, in backticks that its text cannot end', () => {
  expect(quoted('a\r\n\tb\x1b\x85`c`')).toBe("`a b 'c'`");
});
