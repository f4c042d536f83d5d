import { insert, type Offer, editOf } from '../../claude/changes';
import { frontmatterOf } from '../../claude/frontmatter/frontmatter';
import type { SourceFile } from '../../claude/host';
import { textOf } from '../../claude/syntax/lines';
import type { Span } from '../../claude/syntax/tree';
import { locateWords, splitList, type Word } from '../../claude/syntax/words';
import { asLines } from '../../claude/syntax/yaml-edits';

export const IGNORE_MARK = 'subagent-lens-ignore';
const IGNORE_LINE = new RegExp(`^[ \\t]*#[ \\t]*${IGNORE_MARK}(?![\\w-])([^\\r\\n]*)`, 'gm');

export interface IgnoreComment extends Span {
  readonly codes: readonly Word[];
}

/** The comments in frontmatter that silence rules. Text after a colon gives the reason. */
export function ignoreComments(source: SourceFile): IgnoreComment[] {
  const { yaml } = frontmatterOf(source);
  const text = textOf(source.text, yaml);
  if (!text.includes(IGNORE_MARK)) return [];
  return [...text.matchAll(IGNORE_LINE)].map(({ 0: line, 1: rest = '', index }) => {
    const [start, end] = [yaml.start + index, yaml.start + index + line.length];
    const codes = splitList(rest.replace(/^:/, '').replace(/:.*/, ''));
    return {
      start,
      end,
      codes: locateWords(source.text, { start: end - rest.length, end }, codes),
    };
  });
}

/** Only a file with frontmatter has a place for the comment. */
export function ignoreInFile(source: SourceFile, code: string): Offer[] {
  const { state, yaml } = frontmatterOf(source);
  if (state === 'absent' || state === 'refused') return [];
  const comment = insert(yaml.start, asLines(source, `# ${IGNORE_MARK} ${code}`));
  return [{ title: `Ignore ${code} in this file`, changes: [editOf(source, comment)] }];
}
