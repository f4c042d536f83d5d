import { isRead } from '../../claude/frontmatter/frontmatter';
import { lineAround } from '../../claude/syntax/lines';
import { exampleAgent, type Rule } from '../rule';
import { outcomeOf } from './outcome';

const START = '<<<<<<< ';
const START_OR_CODE_FENCE = /(?<=^\uFEFF?)(?:<{7} |[ \t]*```)/gm;
const END = /^>{7} /m;

/** The first conflict that is not shown in a code block, as a prompt about git may do. */
function conflictIn(text: string): number | undefined {
  if (!text.includes(START)) return undefined;
  let isInCode = false;
  for (const { index, 0: mark } of text.matchAll(START_OR_CODE_FENCE)) {
    if (mark !== START) isInCode = !isInCode;
    else if (!isInCode) return END.test(text.slice(index)) ? index : undefined;
  }
  return undefined;
}

export const mergeConflict: Rule = {
  code: 'merge-conflict',
  severity: 'error',
  summary: 'The file holds the markers of an unresolved merge.',
  explanation: `In the frontmatter, conflict markers are not valid YAML, so the agent does not load. In the prompt they reach the model along with both versions of the text; that is a warning. Markers in a code block are taken for an example.

There is no fix, since only you know which side to keep.`,
  examples: () => ({
    wrong: exampleAgent(`${START}HEAD\ntools: Read\n=======\ntools: Read, Bash\n>>>>>>> main`),
    right: exampleAgent('tools: Read'),
  }),
  agentFile(agent, report) {
    const { text } = agent.source;
    const start = conflictIn(text);
    if (start === undefined) return;
    const { bodyStart } = agent.frontmatter;
    const isInPrompt = bodyStart > 0 && start > bodyStart;

    const effect =
      isInPrompt || isRead(agent.frontmatter)
        ? 'The model reads both sides of this'
        : `${outcomeOf(agent)}, because of this`;
    report({ start, end: lineAround(text, start).end }, `${effect} merge conflict. Resolve it.`, {
      severity: isInPrompt ? 'warning' : 'error',
      isSoleCause: !isInPrompt,
    });
  },
};
