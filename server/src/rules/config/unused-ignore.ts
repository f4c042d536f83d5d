import { remove } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { wholeLines } from '../../claude/syntax/lines';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Report, type Rule, unsafeFix } from '../rule';
import { IGNORE_MARK, ignoreComments } from './ignore-comments';

export const unusedIgnore: Rule = {
  code: 'unused-ignore',
  severity: 'warning',
  summary: 'An ignore comment silences nothing.',
  explanation: `The line \`# ${IGNORE_MARK} CODE\` in frontmatter silences a rule for that file. Once the finding is gone, the comment would only hide the next one.

The fix removes it. It is unsafe because the finding may still appear on another machine.`,
  examples: () => ({
    wrong: exampleAgent(`# ${IGNORE_MARK} unknown-tool\ntools: Read`),
    right: exampleAgent('tools: Read'),
  }),
};

/** Runs after all other rules, since it needs to know which of them found something. */
export function reportUnusedIgnores(
  source: SourceFile,
  foundCodes: ReadonlySet<string>,
  report: Report,
): void {
  for (const comment of ignoreComments(source)) {
    const { codes } = comment;
    if (codes.length === 0)
      report(comment, 'This comment silences nothing. Name the code of a rule after it.');
    for (const code of codes.filter(
      ({ text }) => !foundCodes.has(text) && text !== unusedIgnore.code,
    )) {
      const span = codes.length === 1 ? wholeLines(source.text, comment) : code;
      report(
        code,
        `There is no ${quoted(code.text)} finding to silence in this file. Remove it from the comment.`,
        {
          fixes: () => [unsafeFix('Remove the unused ignore', source, remove(span))],
        },
      );
    }
  }
}
