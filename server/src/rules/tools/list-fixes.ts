import type { Agent } from '../../claude/agents/agent';
import { replaceInList } from '../../claude/syntax/list-edits';
import type { Word } from '../../claude/syntax/words';
import { toolListsOf } from '../../claude/tools/lists';
import { named, textsOf } from '../groups';
import { type Fix, unsafeFix } from '../rule';
import type { ToolField } from './listings';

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
