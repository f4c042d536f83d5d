// Reports entries of a tool list that have no effect, with what follows from that.
import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { replaceInList } from '../../claude/syntax/list-edits';
import type { Span } from '../../claude/syntax/tree';
import type { Word } from '../../claude/syntax/words';
import { toolListsOf } from '../../claude/tools/lists';
import { gets } from '../../claude/tools/resolve';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { listed, quoted } from '../../claude/wording';
import { type Details, type Fix, type Report, type Severity, unsafeFix } from '../rule';
import type { ToolField } from './misnames';
import { refusalOf } from './refusal';

const MOST_NAMED = 4;

/** "`a`, `b` and `c`", cut short for a long list. */
export function named(names: readonly string[], conjunction?: 'or'): string {
  const all = [...new Set(names)].map(quoted);
  if (all.length <= MOST_NAMED) return listed(all, conjunction);
  return listed(
    [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} more`],
    conjunction,
  );
}

export const textsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);

export const itOrThem = ({ length }: readonly unknown[]): string => (length > 1 ? 'them' : 'it');

export const spanOver = (spans: readonly Span[]): Span => ({
  start: spans[0]?.start ?? 0,
  end: spans.at(-1)?.end ?? 0,
});

/** Sorts items into groups that keep their order. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

export interface DeadEntries extends Pick<Details, 'fixes' | 'related'> {
  readonly field: ToolField;
  readonly entries: readonly Span[];
  /** A sentence: why they have no effect. */
  readonly problem: string;
  /** A sentence: what to change. */
  readonly advice: string;
  /** The tools that they were to grant or remove. */
  readonly meant?: readonly string[];
  /** It holds unless a launch is refused or a restriction fails. A warning by default. */
  readonly severity?: Severity;
}

const REFUSED = 'That leaves the agent no tools, so Claude Code refuses to launch it.';

function consequenceOf(
  agent: Agent,
  { field, meant = [] }: DeadEntries,
): [string, Severity] | undefined {
  if (field === 'tools') {
    const refusal = refusalOf(agent);
    return refusal && [REFUSED, refusal];
  }
  const kept = meant
    .map((text) => parseToolRule(text).tool)
    .filter((tool) => gets(agent, judgedMode(agent), tool));
  return kept.length > 0 ? [`The agent keeps ${named(kept)}.`, 'error'] : undefined;
}

export function reportDead(agent: Agent, report: Report, dead: DeadEntries): void {
  const { entries, problem, advice, fixes, related } = dead;
  const [consequence, severity = dead.severity ?? 'warning'] = consequenceOf(agent, dead) ?? [];
  const message = [problem, consequence, advice].filter(Boolean).join(' ');
  report(spanOver(entries), message, { severity, fixes, related });
}

/** Puts other words in the place of some of a list's. That changes what the agent gets. */
export function listFix<Entry extends Word>(
  title: string,
  { source }: Agent,
  field: string,
  entries: readonly Entry[],
  replacementOf: (entry: Entry) => readonly string[],
): Fix {
  const replacements = new Map(entries.map((entry) => [entry.text, replacementOf(entry)]));
  return unsafeFix(title, source, ...replaceInList(source, field, replacements));
}

/** Removes entries. Not offered for all of `tools`, which would trade a refusal for no tools. */
export function removalFixes(agent: Agent, field: ToolField, entries: readonly Word[]): Fix[] {
  const allowed = textsOf(toolListsOf(agent).allowed);
  if (field === 'tools' && entries.length === allowed.length) return [];
  // A dead entry of `tools` stops no launch while it is disallowed too, so it must go first.
  if (field !== 'tools' && entries.some(({ text }) => text !== '*' && allowed.includes(text)))
    return [];
  return [listFix(`Remove ${named(textsOf(entries))}`, agent, field, entries, () => [])];
}
