import type { Agent } from '../../claude/agents/agent';
import { afterEdits } from '../../claude/agents/edited';
import type { YamlError } from '../../claude/frontmatter/yaml';
import { lineAround } from '../../claude/syntax/lines';
import type { Span } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import type { Fix } from '../rule';
import type { Mend } from './mend-text';
import { isSound, mendOf } from './mend-yaml';
import { looksLikeYaml, type Section, sectionsOf } from './outline';
import { loadingFix } from './safety';

const STRAY_LINE = 'this line is neither `key: value` nor indented under a key';

const PROBLEMS: Partial<Record<YamlError['code'], string>> = {
  BAD_ALIAS: 'a `*` starts an alias that has no anchor',
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts no known escape',
  BAD_INDENT: 'a line is not indented like its neighbours, or a bracket is not closed',
  TAB_AS_INDENT: 'it is indented with tabs',
  MISSING_CHAR: 'a closing quote, a colon, a comma or a dash is missing',
  MULTILINE_IMPLICIT_KEY: STRAY_LINE,
  BLOCK_AS_IMPLICIT_KEY: 'a line is indented under a value, or a value holds `: ` without quotes',
};

export interface Fault {
  readonly section: Section;
  readonly mend: Mend | undefined;
}

export function faultsOf({ source: { text }, frontmatter }: Agent): Fault[] {
  return sectionsOf(text, frontmatter.yaml)
    .filter((section) => !isSound(text, section))
    .map((section) => ({ section, mend: mendOf(text, section) }));
}

/** One fix for all, since one bad line changes how Claude Code reads the others. */
export function fixOf(agent: Agent, mends: readonly Mend[]): Fix[] {
  const [first] = mends;
  if (!first) return [];
  const edits = mends.flatMap((mend) => mend.edits);
  if (afterEdits(agent, edits).frontmatter.state !== 'valid') return [];
  const title = mends.length > 1 ? 'Make the frontmatter valid YAML' : first.remedy;
  return [
    loadingFix(
      title,
      agent,
      edits,
      mends.every(({ isCertain }) => isCertain),
    ),
  ];
}

export const mendsOf = (faults: readonly Fault[]): Mend[] =>
  faults.flatMap(({ mend }) => mend ?? []);

/** Where a fault is, and a clause with what is wrong followed by a sentence with what to do. */
export function describe(agent: Agent, fault: Fault | undefined): [Span, string] {
  const subject = `${fault ? quoted(fault.section.key) : 'its frontmatter'} is not valid YAML`;
  if (fault?.mend)
    return [fault.mend.line, `${subject}: ${fault.mend.problem}. ${fault.mend.remedy}.`];

  const section = fault?.section;
  const stray = section && [section.head, ...section.rest].find((line) => !looksLikeYaml(line));
  if (stray) return [stray, `${STRAY_LINE}. Correct or remove it.`];

  const { errors, yaml } = agent.frontmatter;
  const error = errors.find(({ start }) => start >= (section?.start ?? 0)) ?? errors[0];
  const line = lineAround(
    agent.source.text,
    Math.min(error?.start ?? yaml.start, section?.end ?? yaml.end),
  );
  if (!error)
    return [line, 'its frontmatter is not made of `key: value` lines. Correct this line.'];
  const problem = PROBLEMS[error.code] ?? 'YAML cannot read what is written here';
  return [line, `${subject}: ${problem}. Correct this line.`];
}
