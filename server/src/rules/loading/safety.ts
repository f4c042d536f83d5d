import type { Agent } from '../../claude/agents/agent';
import { agentNamed } from '../../claude/agents/collection';
import { afterEdits, differingKeys } from '../../claude/agents/edited';
import { editOf, type TextEdit } from '../../claude/changes';
import { fieldNames } from '../../claude/schema/schema';
import { covers } from '../../claude/syntax/tree';
import { hookRules } from '../hooks';
import { keyRules } from '../keys';
import { restricts } from '../keys/fields';
import { resourceRules } from '../resources';
import type { Fix } from '../rule';
import { toolRules } from '../tools';
import { earlyFenceOf } from './closing-fence';
import { typographyOf } from './lookalikes';

/** The fields that Claude Code reads otherwise in the draft. */
export function changedFields(agent: Agent, draft: Agent): string[] {
  return differingKeys(agent, draft, [...fieldNames, 'when_to_use', 'when-to-use']);
}

/** The repair makes a comment part of the value before it, and an open list one word. */
const isRestrictionRepaired = ({ fields, frontmatter }: Agent): boolean =>
  fields.entries.some(
    ({ key, value }) =>
      restricts(key) && frontmatter.quoted.some((span) => covers(span, value.start)),
  );

/** An error is, by definition, a restriction or guard that does not hold. */
function keepsRestrictions(draft: Agent): boolean {
  let errors = 0;
  for (const rule of [...keyRules, ...toolRules, ...hookRules, ...resourceRules]) {
    rule.agent?.(draft, (_span, _message, { severity = rule.severity } = {}) => {
      if (severity === 'error') errors++;
    });
  }
  return (
    errors === 0 &&
    !isRestrictionRepaired(draft) &&
    !earlyFenceOf(draft) &&
    typographyOf(draft).length === 0
  );
}

/** A fix that may change whether or how the file loads. What it would then do decides its safety. */
export function loadingFix(
  title: string,
  agent: Agent,
  edits: readonly TextEdit[],
  isCertain: boolean,
): Fix {
  const draft = afterEdits(agent, edits);
  const shadowsNothing = (): boolean =>
    draft.fault !== undefined || !agentNamed(agent.session, draft.name);
  const isSafe = agent.fault
    ? isCertain && keepsRestrictions(draft) && shadowsNothing()
    : !draft.fault && changedFields(agent, draft).length === 0;
  return { title, isSafe, changes: [editOf(agent.source, ...edits)] };
}
