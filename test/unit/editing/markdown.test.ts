import { expect, test } from 'vitest';
import {
  markdownCode,
  markdownQuote,
  markdownSentence,
  markdownText,
} from '../../../server/src/editing/markdown';

test.each([
  ['![a](https://example.com/a.png)', '!\\[a\\](https\\://example.com/a.png)'],
  ['<b>*x*</b> &amp; $(zap)', '\\<b\\>\\*x\\*\\</b\\> \\&amp; \\$(zap)'],
  ['www.example.com a@example.com', 'www\\.example.com a\\@example.com'],
  ['1. one\n\n# two', '1\\. one \\# two'],
  ['- read-only', '\\- read-only'],
])('%j stays text', (text, markdown) => {
  expect(markdownText(text)).toBe(markdown);
});

test('code cannot end its own span', () => {
  expect(markdownCode('a')).toBe('`a`');
  expect(markdownCode('a``\n\n[b](c)')).toBe('``` a`` [b](c) ```');
});

test('a sentence keeps only its code', () => {
  expect(markdownSentence('Set by `a_b` in [x]/`y.')).toBe('Set by `a_b` in \\[x\\]/\\`y.');
});

test('a quote keeps its lines, and is cut between characters', () => {
  expect(markdownQuote('a\r\n# b')).toBe('> a  \n> \\# b');
  expect(markdownQuote(`a${'🙂'.repeat(400)}`)).toMatch(/🙂…$/u);
});
