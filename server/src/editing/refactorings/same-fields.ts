import { type Agent, readAgent } from '../../claude/agents/agent';
import { applyEdits, type TextEdit } from '../../claude/changes';
import { entriesOf, plainValue } from '../../claude/syntax/tree';

/** The agent that edits would leave. */
export function afterEdits({ origin, source }: Agent, edits: readonly TextEdit[]): Agent {
  return readAgent(origin, { ...source, text: applyEdits(source.text, edits) });
}

/** Whether the agent would still load, with every field but these as it was. */
export function keepsOtherFields(
  agent: Agent,
  edits: readonly TextEdit[],
  changed: readonly string[],
): boolean {
  const others = ({ fields }: Agent): string =>
    JSON.stringify(
      entriesOf(fields)
        .filter(({ key }) => !changed.includes(key))
        .map(({ key, value }) => [key, plainValue(value)]),
    );
  const after = afterEdits(agent, edits);
  return !after.fault && others(after) === others(agent);
}
