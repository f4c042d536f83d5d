// What the rules for `name` and `description` share.
import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { textOf } from '../../claude/syntax/lines';
import { type Entry, isNothing, type Node } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import type { Fix, Report } from '../rule';
import { inQuotes } from './mend-text';
import { loadingFix } from './safety';

export const isNumberOrSwitch = (node: Node): boolean =>
  node.kind === 'scalar' && ['number', 'boolean'].includes(typeof node.value);

/** Lines can be added only to a block of keys, or to frontmatter that is empty. */
export const takesFields = ({ frontmatter: { root } }: Agent): boolean =>
  !root || isNothing(root) || (root.kind === 'map' && !root.isFlow);

export function reportMisspelt(
  agent: Agent,
  entry: Entry,
  field: string,
  lead: string,
  report: Report,
): void {
  const isCertain = entry.key.toLowerCase() === field;
  report(
    entry.keySpan,
    `${lead}, because it does not read ${quoted(entry.key)}. Rename the key to \`${field}\`.`,
    {
      severity: agent.fault ? 'error' : 'warning',
      fixes: () => [
        loadingFix(`Rename to \`${field}\``, agent, [replace(entry.keySpan, field)], isCertain),
      ],
    },
  );
}

export function quoteFix(agent: Agent, { value }: Entry, isCertain: boolean): Fix {
  const edit = replace(value, inQuotes(textOf(agent.source.text, value)));
  return loadingFix('Put the value in quotes', agent, [edit], isCertain);
}
