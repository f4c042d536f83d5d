import { TOOL_ALIASES } from '../facts/tools';
import type { Host } from '../host';
import { hookEvents } from '../schema/schema';
import type { Node } from '../syntax/tree';
import { locateWords, type Word, wordOf } from '../syntax/words';

/** `word` is the matcher as written, without its quotes. */
export type Matcher =
  | { readonly kind: 'everything'; readonly word: Word | undefined }
  | { readonly kind: 'names'; readonly word: Word; readonly names: readonly Word[] }
  /** Unanchored. Without `pattern` it is no valid regular expression, and matches nothing. */
  | { readonly kind: 'pattern'; readonly word: Word; readonly pattern: RegExp | undefined };

const PLAIN_NAMES = /^[\w\- ,|]+$/;
const NARROW_PLAIN_NAMES = /^[\w|]+$/;
const NARROW_EVENTS = ['FileChanged', 'StopFailure'];

export function compile(text: string): RegExp | undefined {
  try {
    return new RegExp(text);
  } catch {
    return undefined;
  }
}

export function readMatcher(text: string, event: string, node: Node | undefined): Matcher {
  const word = wordOf(node);
  // In a subagent `Stop` acts as `SubagentStop`, whose matcher counts.
  const isIgnored = event !== 'Stop' && hookEvents.get(event)?.['x-event'].matches === 'none';
  if (!word?.text || word.text === '*' || isIgnored) return { kind: 'everything', word };
  if (!(NARROW_EVENTS.includes(event) ? NARROW_PLAIN_NAMES : PLAIN_NAMES).test(word.text)) {
    return { kind: 'pattern', word, pattern: compile(word.text) };
  }
  const names = word.text.split(/[|,]/).map((name) => name.trim());
  return { kind: 'names', word, names: locateWords(text, word, names.filter(Boolean)) };
}

/** The candidates that a matcher selects, or undefined if its pattern takes too long. */
export function matching(
  host: Host,
  matcher: Matcher,
  candidates: readonly string[],
): readonly string[] | undefined {
  if (matcher.kind === 'everything') return candidates;
  if (matcher.kind === 'pattern') {
    return matcher.pattern ? host.filterByPattern(matcher.pattern, candidates) : [];
  }
  return candidates.filter((candidate) => matcher.names.some(({ text }) => text === candidate));
}

/** As `matching`, for tools, which also answer to their old names. */
export function matchingTools(
  host: Host,
  matcher: Matcher,
  tools: readonly string[],
): readonly string[] | undefined {
  const matched = matching(host, matcher, [...tools, ...TOOL_ALIASES.keys()]);
  const current = matched?.map((name) => TOOL_ALIASES.get(name) ?? name);
  return current && tools.filter((tool) => current.includes(tool));
}
