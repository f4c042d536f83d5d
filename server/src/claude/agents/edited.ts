import { applyEdits, type TextEdit } from '../changes';
import { nodeAt, plainValue } from '../syntax/tree';
import { type Agent, readAgent } from './agent';

/** The agent that edits would leave. */
export function afterEdits({ origin, source }: Agent, edits: readonly TextEdit[]): Agent {
  return readAgent(origin, { ...source, text: applyEdits(source.text, edits) });
}

/** Those of the keys whose values differ between two versions of an agent. */
export function differingKeys(before: Agent, after: Agent, keys: readonly string[]): string[] {
  const valueIn = ({ fields }: Agent, key: string): string | undefined => {
    const node = nodeAt(fields, key);
    return node && JSON.stringify(plainValue(node));
  };
  return keys.filter((key) => valueIn(before, key) !== valueIn(after, key));
}
