import { type Agent, placeIn } from '../agents/agent';
import { textStart } from '../syntax/lines';
import { nodeAt, type Place, type Span } from '../syntax/tree';
import { wordOf } from '../syntax/words';

/** Where the agent's name is written. One that is named after its file has the file's start. */
export function nameSpanOf({ frontmatter, source }: Agent): Span {
  const start = textStart(source.text);
  return wordOf(nodeAt(frontmatter.root, 'name')) ?? { start, end: start };
}

/** As `nameSpanOf`, with the file. A built-in agent has none. */
export const namePlaceOf = (agent: Agent): Place | undefined => placeIn(agent, nameSpanOf(agent));
