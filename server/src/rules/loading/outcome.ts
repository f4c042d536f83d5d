import type { Agent } from '../../claude/agents/agent';
import { lineAround, textStart } from '../../claude/syntax/lines';
import type { Span } from '../../claude/syntax/tree';

export const SKIPS = 'Claude Code skips this agent';

/** What Claude Code does with a file whose fields it cannot read, as the start of a sentence. */
export const outcomeOf = ({ plugin }: Agent): string =>
  plugin ? 'Claude Code loads this agent with none of its fields, and so with every tool' : SKIPS;

/** Where a finding about the whole file goes. */
export function firstLineOf({ source: { text } }: Agent): Span {
  const start = textStart(text);
  const { end } = lineAround(text, start);
  const carriageReturn = text.indexOf('\r');
  return { start, end: carriageReturn < 0 ? end : Math.min(end, carriageReturn) };
}

/** The text of an agent with exactly this frontmatter, for a rule's examples. */
export const exampleFile = (yaml: string): string => `---\n${yaml}\n---\n\nReview the change.\n`;
