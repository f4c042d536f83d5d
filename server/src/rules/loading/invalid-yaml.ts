import type { Agent } from '../../claude/agents/agent';
import { FENCE, readFrontmatter } from '../../claude/frontmatter/frontmatter';
import { newlineOf, textOf } from '../../claude/syntax/lines';
import type { Span } from '../../claude/syntax/tree';
import { mayBeMisread } from '../conditions';
import type { Rule } from '../rule';
import { exampleFile, outcomeOf } from './outcome';
import { describe, faultsOf, fixOf, mendsOf } from './yaml-faults';

/** Lines such as `name:reviewer` are valid YAML, but one text and no fields. */
function hasUnreadableYaml({ frontmatter: { state, root } }: Agent): boolean {
  return state === 'broken' || (root !== undefined && root.kind !== 'map' && root.end > root.start);
}

const isBeyondRepair = (text: string, section: Span): boolean =>
  readFrontmatter([FENCE, textOf(text, section), FENCE].join(newlineOf(text))).state === 'broken';

export const invalidYaml: Rule = {
  code: 'invalid-yaml',
  severity: 'error',
  summary: 'The frontmatter is not valid YAML, even after Claude Code has tried to repair it.',
  explanation: `Claude Code skips such a file without a message. In a plugin it loads the agent with none of its fields, and so with every tool. The usual cause is a description of several lines with examples in it: YAML takes \`Context:\` and \`user:\` for keys.

The fix turns such a text into a block that keeps every word, puts a value in quotes, or mends a key or its indentation. It is safe if the meaning is clear, and the agent that then loads has no other error and takes no other agent's name.`,
  examples: () => ({
    wrong: exampleFile(
      'name: reviewer\ndescription: Reviews a change. Examples:\n  <example>\n  user: "Review this"\n  </example>',
    ),
    right: exampleFile(
      'name: reviewer\ndescription: |-\n  Reviews a change. Examples:\n  <example>\n  user: "Review this"\n  </example>',
    ),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    if (!hasUnreadableYaml(agent)) return;
    const faults = faultsOf(agent);
    const cause =
      faults.find(({ mend }) => !mend) ??
      faults.find(({ section }) => isBeyondRepair(agent.source.text, section)) ??
      faults[0];
    const [span, explanation] = describe(agent, cause);
    report(span, `${outcomeOf(agent)}, because ${explanation}`, {
      isSoleCause: true,
      fixes: () => fixOf(agent, mendsOf(faults)),
    });
  },
};
