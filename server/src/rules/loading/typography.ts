import { afterEdits } from '../../claude/agents/edited';
import { counted, quoted } from '../../claude/wording';
import { restricts } from '../keys/fields';
import { exampleAgent, type Rule } from '../rule';
import { typographyOf } from './lookalikes';
import { outcomeOf } from './outcome';
import { changedFields, loadingFix } from './safety';

export const typographicCharacter: Rule = {
  code: 'typographic-character',
  severity: 'error',
  summary: 'A curly quote, long dash or special space stands where a plain one is needed.',
  explanation: `Word processors and chat windows swap quotes, dashes and spaces for characters that look the same. YAML reads these as ordinary letters, so a key is not recognised, a list is no list, or the quotes become part of a name. Inside a description they do no harm and are not reported. A NUL or a terminal's colour code is reported anywhere in the frontmatter.

The fix replaces them all. It is unsafe where the agent already loads, since its fields then change.`,
  examples: () => ({
    wrong: exampleAgent('tools: [“Read”, “Grep”]'),
    right: exampleAgent('tools: [Read, Grep]'),
  }),
  agentFile(agent, report) {
    const found = typographyOf(agent);
    const [first] = found;
    if (!first || agent.frontmatter.state === 'unclosed') return;
    const { fault, frontmatter, source } = agent;
    const draft = afterEdits(agent, found);
    const isUnread = frontmatter.state === 'broken' || draft.fault !== fault;
    const changesRestriction = changedFields(agent, draft).some((field) => restricts(field));
    const effect = isUnread
      ? outcomeOf(agent)
      : `Claude Code misreads ${first.field ? quoted(first.field) : 'this line'}`;
    const code = source.text.charCodeAt(first.start).toString(16).toUpperCase().padStart(4, '0');
    const advice = first.text === '' ? 'Remove it' : 'Type the plain character';
    const others =
      found.length > 1 ? `, here and in ${counted(found.length - 1, 'other place')}` : '';
    report(first, `${effect}, because this is ${first.kind} (U+${code}). ${advice}${others}.`, {
      severity: isUnread || changesRestriction ? 'error' : 'warning',
      isSoleCause: isUnread || !fault,
      fixes: () => [loadingFix('Use plain characters', agent, found, true)],
    });
  },
};
