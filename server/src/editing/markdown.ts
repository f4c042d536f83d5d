// Users' text inside Markdown. It stays text: no link, image, HTML or emphasis comes of it.
import { shortened } from '../claude/wording';
import { oneLine } from './plain-text';

const MARKUP = /[\\`*_[\]<>&~|#$@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi;

/** Any text, on one line. */
export const markdownText = (text: string): string => oneLine(text).replace(MARKUP, '\\$&');

/** Any text as inline code. */
export function markdownCode(text: string): string {
  const content = oneLine(text);
  const longestRun = (content.match(/`+/g) ?? []).reduce(
    (longest, { length }) => Math.max(longest, length),
    0,
  );
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 || content === ''
    ? `${fence} ${content} ${fence}`
    : fence + content + fence;
}

/** A reason or message of ours, in which only backticks are markup. */
export function markdownSentence(sentence: string): string {
  return sentence
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 0 ? markdownText(part) : markdownCode(part)))
    .join('');
}

const LONGEST_BLOCK = 600;

/** Any text as a block quote, with its line breaks, cut to a length that suits a hover. */
export function markdownQuote(text: string): string {
  return shortened(text.trim(), LONGEST_BLOCK)
    .split('\n')
    .map((line) => `> ${markdownText(line.trim())}`)
    .join('  \n');
}

/** Joins the parts that are there. */
export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');
