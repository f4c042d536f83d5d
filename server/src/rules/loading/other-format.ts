// An agent's fields in a format that Claude Code does not read.
import { replace, type TextEdit } from '../../claude/changes';
import { FENCE } from '../../claude/frontmatter/frontmatter';
import { textStart } from '../../claude/syntax/lines';
import { isBlank, linesIn } from './outline';

const FORMATS = {
  TOML: /^\s*(?:\+{3}\s+)?(?:\w+ *=.*\s+){0,20}name *= *["']/,
  JSON: /^\s*\{[^]{0,2000}"description"\s*:/,
};

export const otherFormatOf = (text: string): string | undefined =>
  Object.entries(FORMATS).find(([, start]) => start.test(text))?.[0];

/** A line whose value means the same in YAML. */
const ASSIGNMENT = /^([\w-]+)( *= *)(?!"""|''')(?:".*"|'.*'|\[.*\]|\w+)\s*$/;

/** Turns TOML between two `+++` into YAML, if all its lines are simple. */
export function tomlEdits(text: string): TextEdit[] {
  const [opening, ...rest] = linesIn(text, { start: textStart(text), end: text.length });
  const closing = rest.find((line) => line.text.trim() === '+++');
  if (opening?.text.trim() !== '+++' || !closing) return [];
  const edits = [replace(opening, FENCE), replace(closing, FENCE)];
  for (const line of rest.filter((each) => each.end < closing.start && !isBlank(each))) {
    const [, key, equals] = ASSIGNMENT.exec(line.text) ?? [];
    if (!key || !equals) return [];
    const start = line.start + key.length;
    edits.push(replace({ start, end: start + equals.length }, ': '));
  }
  return edits;
}
