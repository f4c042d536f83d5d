import { type Agent, readAgent } from '../../claude/agents/agent';
import { applyEdits, type TextEdit } from '../../claude/changes';
import { nodeAt, plainValue } from '../../claude/syntax/tree';

/** Whether its frontmatter parses, so that an edit of a field lands where it should. */
export const hasReadableFields = ({ frontmatter }: Agent): boolean =>
  frontmatter.state === 'valid' || frontmatter.state === 'repaired';

/** The agent that edits would leave. */
export function afterEdits({ origin, source }: Agent, edits: readonly TextEdit[]): Agent {
  return readAgent(origin, { ...source, text: applyEdits(source.text, edits) });
}

/** The keys whose values differ between two versions of an agent. */
export function changedFields(before: Agent, after: Agent): string[] {
  const valueIn = ({ fields }: Agent, key: string): string | undefined => {
    const node = nodeAt(fields, key);
    return node && JSON.stringify(plainValue(node));
  };
  const keys = [before, after].flatMap(({ fields }) => fields.entries.map(({ key }) => key));
  return [...new Set(keys)].filter((key) => valueIn(before, key) !== valueIn(after, key));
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
