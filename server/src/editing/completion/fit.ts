// Fits candidates into a value, in the quoting and the list style in use.
import { replace } from '../../claude/changes';
import type { Span } from '../../claude/syntax/tree';
import { yamlString } from '../../claude/syntax/yaml-text';
import type { Site } from './site';
import type { Candidate, Suggestion } from './suggestion';

/** The part of `within` around the offset that holds no separator. */
export function wordAround(text: string, within: Span, offset: number, separator: RegExp): Span {
  const isPart = (at: number): boolean => !separator.test(text.charAt(at));
  let [start, end] = [offset, offset];
  while (start > within.start && isPart(start - 1)) start--;
  while (end < within.end && isPart(end)) end++;
  return { start, end };
}

/** The text as it must be written at `word`. Undefined if that would take other quotes. */
function written({ style, span, isInFlow }: Site, word: Span, text: string): string | undefined {
  if (style === 'block') return text;
  const yaml = yamlString(text, style, isInFlow);
  if (style !== 'plain')
    return yaml.startsWith(style === 'single' ? "'" : '"') ? yaml.slice(1, -1) : undefined;
  const isWholeValue = word.start === span.start && word.end === span.end;
  if (yaml === text) return text;
  if (!isWholeValue) return undefined;
  return text.includes('"') ? yamlString(text, 'single') : yaml;
}

export function fit(site: Site, word: Span, candidates: readonly Candidate[]): Suggestion[] {
  return candidates.flatMap((candidate) => {
    const text = written(site, word, candidate.text ?? candidate.label);
    // V8 is slow to add a key after a spread, and there may be a thousand candidates.
    return text === undefined ? [] : { edit: replace(word, site.gap + text), ...candidate };
  });
}
