import type { Agent } from '../../claude/agents/agent';
import { type Entry, entryOf } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Rule } from '../rule';
import { isProse } from './fields';
import { removalOf } from './removal';
import { hasUnknownKeys, unknownKeysOf } from './unknown-keys';

/** A plugin reads `when-to-use` in place of a description. Elsewhere the lack has its own rule. */
const standsForDescription = ({ fields }: Agent, { key }: Entry): boolean =>
  isProse(key) && !entryOf(fields, 'description');

export const foreignKey: Rule = {
  code: 'foreign-key',
  severity: 'warning',
  summary: 'A key belongs to skills or to another product, and does nothing in an agent.',
  explanation: `Skills, Copilot, Cursor and OpenCode have frontmatter much like an agent's, with keys such as \`context: fork\`, \`handoffs\` and \`temperature\`. Claude Code ignores them in an agent. Keys of your own, such as \`author\` or \`tags\`, are not reported.

The fix removes the key. It is unsafe because another program may read the same file.`,
  examples: () => ({
    wrong: exampleAgent('context: fork'),
    right: exampleAgent('author: Platform team'),
  }),
  onlyIf: hasUnknownKeys,
  agent(agent, report) {
    for (const key of unknownKeysOf(agent)) {
      if (key.kind !== 'foreign' || standsForDescription(agent, key.entry)) continue;
      const { entry, owner, advice } = key;
      const holdsText = isProse(entry.key) || /prompt/i.test(entry.key);
      report(
        entry.keySpan,
        `Claude Code ignores ${quoted(entry.key)} in an agent: it belongs to ${owner}. ${advice ?? 'Remove it.'}`,
        { fixes: () => (holdsText ? [] : removalOf(agent.source, entry)) },
      );
    }
  },
};
