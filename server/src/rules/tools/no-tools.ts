import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { setList } from '../../claude/syntax/list-edits';
import {
  type Entry,
  entryOf,
  isNothing,
  isText,
  itemsOf,
  type Node,
} from '../../claude/syntax/tree';
import { removeEntry } from '../../claude/syntax/yaml-edits';
import { type ToolEntry, toolListsOf } from '../../claude/tools/lists';
import { grantedTools } from '../../claude/tools/resolve';
import { itOrThem, named, spanOver, textsOf } from '../groups';
import { exampleAgent, type Report, type Rule, unsafeFix } from '../rule';
import { removalFixes } from './list-fixes';
import { listingsOf } from './listings';
import { narrows } from './specifiers';

const isBlank = (node: Node): boolean => isNothing(node) || isText(node);

/** `[]` says "no tools" on purpose, and a value of the wrong shape has its own rule. */
const isLeftBlank = ({ value }: Entry): boolean =>
  isBlank(value) || (itemsOf(value).length > 0 && itemsOf(value).every(isBlank));

function reportBlank({ source }: Agent, report: Report, entry: Entry): void {
  const message =
    'An empty `tools` grants no tool. List some, leave the field out to grant all, or write `[]` if you mean none.';
  report(entry.keySpan, message, {
    fixes: () => [
      unsafeFix('Write `[]`, for no tools', source, ...setList(source, 'tools', [])),
      unsafeFix('Remove `tools`, to give all tools', source, removeEntry(source, entry)),
    ],
  });
}

/** The entries of `tools` that `disallowedTools` takes away again. */
function cancelledEntries(agent: Agent): ToolEntry[] {
  const { removals } = toolListsOf(agent);
  if (removals.length === 0) return [];
  // A removal with a specifier is the cause, and is reported there.
  const partial = new Set<number | undefined>(removals.filter(narrows).map(({ start }) => start));
  return listingsOf(agent)
    .filter(
      ({ decision: { step, place } }) => step === 'disallowedTools' && !partial.has(place?.start),
    )
    .map(({ entry }) => entry);
}

const isAllCancelled = (agent: Agent, cancelled: readonly ToolEntry[]): boolean =>
  cancelled.length === toolListsOf(agent).allowed.length &&
  grantedTools(agent, judgedMode(agent)).length === 0;

export const noTools: Rule = {
  code: 'no-tools',
  severity: 'warning',
  summary: 'The `tools` list ends up empty.',
  explanation: `\`tools:\` with no value does not mean all tools, as leaving the field out does. It means none. So does a list whose every entry is also in \`disallowedTools\`. The agent launches all the same, and can only answer from its prompt. If that is what you want, write \`tools: []\`.

For an empty value, one fix writes \`[]\` and the other removes the field. Both are unsafe, since only you know which you meant.`,
  examples: () => ({
    wrong: exampleAgent('tools:'),
    right: exampleAgent('tools: Read'),
  }),
  agent(agent, report) {
    const entry = entryOf(agent.fields, 'tools');
    if (!entry) return;
    if (toolListsOf(agent).allowed.length === 0 && isLeftBlank(entry))
      reportBlank(agent, report, entry);
    const cancelled = cancelledEntries(agent);
    if (cancelled.length === 0 || !isAllCancelled(agent, cancelled)) return;
    report(
      spanOver(cancelled),
      '`disallowedTools` removes all that is listed here, so the agent launches with no tools. Keep each tool in only one of the lists.',
    );
  },
};

export const listedAndDisallowed: Rule = {
  code: 'listed-and-disallowed',
  severity: 'information',
  summary: 'A tool is in both `tools` and `disallowedTools`.',
  explanation: `\`disallowedTools\` wins, so the agent goes without the tool. Disallowing Bash takes Monitor away too.

The fix removes the entry from \`tools\`, which changes nothing for the agent. It is unsafe because you may have meant the other list to give way.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read, Write\ndisallowedTools: Write'),
    right: exampleAgent('tools: Read\ndisallowedTools: Write'),
  }),
  agent(agent, report) {
    const cancelled = cancelledEntries(agent);
    if (cancelled.length === 0 || isAllCancelled(agent, cancelled)) return;
    report(
      spanOver(cancelled),
      `\`disallowedTools\` wins, so the agent does not get ${named(textsOf(cancelled), 'or')}. Remove ${itOrThem(cancelled)} from one of the lists.`,
      { fixes: () => removalFixes(agent, 'tools', cancelled) },
    );
  },
};
