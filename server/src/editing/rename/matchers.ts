// A pattern also matches parts of names, so an edit for one agent can change which others it selects.
import { applyEdits, replace, type TextEdit } from '../../claude/changes';
import { type Matcher, matching } from '../../claude/hooks/matcher';
import { type Mention, slotsIn } from '../../claude/references/mentions';
import type { Slot } from '../../claude/references/slots';
import { listed, quoted } from '../../claude/wording';
import type { Renaming } from './renaming';

const MOST_NAMED = 3;

/** Puts a name in a mention's place that matches no part of another. */
export function anchored({ slot, start, end }: Mention, name: string): TextEdit {
  const { text } = slot.source;
  const span = {
    start: text[start - 1] === '^' ? start - 1 : start,
    end: text[end] === '$' ? end + 1 : end,
  };
  return replace(span, `^${name}$`);
}

function matcherAfter({ source, node }: Slot, edits: readonly TextEdit[]): Matcher | undefined {
  const kind = source.path.endsWith('.json') ? 'settings' : 'agent';
  const edited = { ...source, text: applyEdits(source.text, edits) };
  return slotsIn({ kind, source: edited }).find((slot) => slot.node.start === node.start)?.matcher;
}

function naming(change: string, names: readonly string[]): string[] {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  const shown = [...names.slice(0, MOST_NAMED).map(quoted), ...more];
  return names.length > 0 ? [`${change} apply to ${listed(shown)}`] : [];
}

/** What edits of a matcher change for other agents, as clauses: "will start to apply to `a`". */
export function sideEffects(renaming: Renaming, slot: Slot, edits: readonly TextEdit[]): string[] {
  if (!slot.matcher) return [];
  const { agent, others, name } = renaming;
  const names = new Set(others.map((other) => other.name));
  // A namesake has warnings of its own.
  for (const own of [agent.name, name]) names.delete(own);
  const [before, after] = [slot.matcher, matcherAfter(slot, edits)].map(
    (matcher) => matcher && matching(agent.host, matcher, [...names]),
  );
  if (!before || !after) return ['may apply to other agents than before'];
  const beyond = (some: readonly string[], rest: readonly string[]): string[] =>
    some.filter((each) => !rest.includes(each));
  return [
    ...naming('will start to', beyond(after, before)),
    ...naming('will no longer', beyond(before, after)),
  ];
}
