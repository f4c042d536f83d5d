import type { Agent } from '../claude/agents/agent';
import { afterEdits, differingKeys } from '../claude/agents/edited';
import type { TextEdit } from '../claude/changes';
import { isRead } from '../claude/frontmatter/frontmatter';

/** Whether its frontmatter parses. Otherwise Claude Code sees no field, and an edit may miss. */
export const hasReadableFields = ({ frontmatter }: Agent): boolean => isRead(frontmatter);

/** The keys whose values differ between two versions of an agent. */
export function changedFields(before: Agent, after: Agent): string[] {
  const keys = [before, after].flatMap(({ fields }) => fields.entries.map(({ key }) => key));
  return differingKeys(before, after, [...new Set(keys)]);
}

/** Whether the agent would still load, with every field but these as it was. */
export function keepsOtherFields(
  agent: Agent,
  edits: readonly TextEdit[],
  changed: readonly string[],
): boolean {
  const after = afterEdits(agent, edits);
  return !after.fault && changedFields(agent, after).every((key) => changed.includes(key));
}
