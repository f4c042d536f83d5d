import type { Agent } from '../../claude/agents/agent';
import { afterEdits } from '../../claude/agents/edited';
import { replace } from '../../claude/changes';
import { covers, nodeAt, stringAt } from '../../claude/syntax/tree';
import { listed, quoted } from '../../claude/wording';
import { mayBeMisread } from '../conditions';
import { isProse, restricts } from '../keys/fields';
import type { Rule } from '../rule';
import { TOOL_FIELDS } from '../tools/listings';
import { misnamesOf } from '../tools/misnames';
import { inQuotes, type Mend, QUOTE_WHOLE } from './mend-text';
import { exampleFile } from './outcome';
import { sectionsOf, valueOf } from './outline';
import { changedFields } from './safety';
import { describe, type Fault, faultsOf, fixOf, mendsOf } from './yaml-faults';

/** Text that the repair has quoted stays exactly as the model sees it, even with a ` #` in it. */
function keptTexts({ source, frontmatter, fields }: Agent): Mend[] {
  return sectionsOf(source.text, frontmatter.yaml).flatMap(({ key, head, rest }) => {
    if (!isProse(key) || rest.length > 0) return [];
    const value = nodeAt(fields, key);
    const text = stringAt(value);
    const span = frontmatter.quoted.find(
      ({ start }) => start === value?.start && covers(head, start),
    );
    if (!span || !text) return [];
    const mend = { problem: '', remedy: QUOTE_WHOLE, line: head };
    return { ...mend, edits: [replace(span, inQuotes(text))], isCertain: true };
  });
}

/** The fields that the repair reads otherwise than they are meant. */
function spoiledFields(agent: Agent, mends: readonly Mend[]): string[] {
  const draft = afterEdits(
    agent,
    mends.flatMap(({ edits }) => edits),
  );
  return draft.frontmatter.state === 'valid' ? changedFields(agent, draft) : [];
}

/** `malformed-list` explains such a list, and its fix makes the YAML valid too. */
function isListInBackticks(agent: Agent, { section: { key, head } }: Fault): boolean {
  const field = TOOL_FIELDS.find((each) => each === key);
  if (!field || !valueOf(head).text.startsWith('`')) return false;
  return misnamesOf(agent)[field].some(({ cause }) => cause === 'punctuation');
}

export const repairedYaml: Rule = {
  code: 'repaired-yaml',
  severity: 'error',
  summary: "The frontmatter loads only through Claude Code's repair.",
  explanation: `When frontmatter is not valid YAML, Claude Code puts every value with a special character in quotes and tries again. That often works, but only by luck: it turns comments on other lines into text, it breaks every \`|\` and \`>\` block, and other programs reject the file. It is a warning, and an error where the repair spoils a restriction.

The fix makes the YAML valid and leaves the description exactly as the model sees it. It is safe unless it gives another field its meaning back.`,
  examples: () => ({
    wrong: exampleFile('name: reviewer\ndescription: Use when: code has changed'),
    right: exampleFile('name: reviewer\ndescription: "Use when: code has changed"'),
  }),
  onlyIf: mayBeMisread,
  agent(agent, report) {
    if (agent.frontmatter.state !== 'repaired') return;
    const faults = faultsOf(agent);
    if (faults.length > 0 && faults.every((fault) => isListInBackticks(agent, fault))) return;
    const kept = keptTexts(agent);
    const keptLines = new Set(kept.map(({ line }) => line.start));
    const others = mendsOf(faults).filter(({ line }) => !keptLines.has(line.start));
    const mends = [...kept, ...others];
    const touchesOnlyText = others.length === 0 && kept.length === agent.frontmatter.quoted.length;
    const spoiled = touchesOnlyText ? [] : spoiledFields(agent, mends);
    const effect =
      spoiled.length > 0
        ? `Claude Code misreads ${listed(spoiled.map(quoted))}`
        : 'Claude Code reads this file only through a repair that the next edit may defeat';
    const [span, explanation] = describe(agent, faults[0]);
    report(span, `${effect}, because ${explanation}`, {
      severity: spoiled.some((key) => restricts(key)) ? 'error' : 'warning',
      isSoleCause: spoiled.length > 0 && !agent.fault,
      fixes: () => fixOf(agent, mends),
    });
  },
};
