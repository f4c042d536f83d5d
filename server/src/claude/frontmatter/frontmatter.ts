import { cached } from '../derived';
import type { SourceFile } from '../host';
import { LIMITS } from '../limits';
import { EMPTY_MAP, type MapNode, type Node, type Span } from '../syntax/tree';
import { grouped } from '../wording';
import { repairsOf } from './repair';
import { parseYaml, type YamlError } from './yaml';

export interface Frontmatter {
  /** `refused` is past one of our limits, so we cannot say what Claude Code makes of it. */
  readonly state: 'absent' | 'unclosed' | 'valid' | 'repaired' | 'broken' | 'refused';
  /** From after the opening fence to the first `---`, wherever that stands. */
  readonly yaml: Span;
  readonly bodyStart: number;
  /** The fields that Claude Code sees: none, unless the state is `valid` or `repaired`. */
  readonly fields: MapNode;
  /** What could be read, also of broken YAML. */
  readonly root: Node | undefined;
  /** The faults of the YAML as written. */
  readonly errors: readonly YamlError[];
  /** The values that the repair put in quotes. */
  readonly quoted: readonly Span[];
  readonly refusal?: string;
}

export const FENCE = '---';
const OPENING_FENCE = /^\uFEFF?---\s*\n/;

const NO_FRONTMATTER: Frontmatter = {
  state: 'absent',
  yaml: { start: 0, end: 0 },
  bodyStart: 0,
  fields: EMPTY_MAP,
  root: undefined,
  errors: [],
  quoted: [],
};

export const frontmatterOf = cached((source: SourceFile): Frontmatter => {
  const { refusal, text } = source;
  return refusal ? { ...NO_FRONTMATTER, state: 'refused', refusal } : readFrontmatter(text);
});

/** Reads a Markdown file's frontmatter as Claude Code does. */
export function readFrontmatter(text: string): Frontmatter {
  const start = OPENING_FENCE.exec(text)?.[0].length;
  if (start === undefined) return NO_FRONTMATTER;
  const end = text.indexOf(FENCE, start);
  if (end < 0) return { ...NO_FRONTMATTER, state: 'unclosed', yaml: { start, end: text.length } };

  const bodyStart = end + FENCE.length;
  const {
    state,
    root,
    errors = [],
    quoted = [],
    refusal,
  } = readYaml(text.slice(start, end), start);
  const fields = state !== 'broken' && root?.kind === 'map' ? root : EMPTY_MAP;
  return { state, yaml: { start, end }, bodyStart, fields, root, errors, quoted, refusal };
}

type Reading = Pick<Frontmatter, 'state'> &
  Partial<Pick<Frontmatter, 'root' | 'errors' | 'quoted' | 'refusal'>>;

/** Parses the YAML that stands at `start` in its file, and failing that each repair of it. */
function readYaml(yaml: string, start: number): Reading {
  if (yaml.length > LIMITS.frontmatterCharacters) {
    const refusal = `its frontmatter has over ${grouped(LIMITS.frontmatterCharacters)} characters`;
    return { state: 'refused', refusal };
  }
  const { root, errors, refusal } = parseYaml(yaml, {
    fileOffset: (offset) => start + offset,
    keepsCarriageReturns: true,
  });
  if (refusal) return { state: 'refused', refusal };
  if (errors.length === 0) return { state: 'valid', root };

  for (const { text, quoted, keepsCarriageReturns, originalOffset } of repairsOf(yaml)) {
    if (text === yaml) continue;
    const fileOffset = (offset: number): number => start + originalOffset(offset);
    const repaired = parseYaml(text, { fileOffset, keepsCarriageReturns });
    if (repaired.errors.length > 0 || repaired.refusal) continue;
    const spans = quoted.map((span) => ({ start: start + span.start, end: start + span.end }));
    return { state: 'repaired', root: repaired.root, errors, quoted: spans };
  }
  return { state: 'broken', root, errors };
}

/** Whether Claude Code gets as far as the fields. */
export const isRead = ({ state }: Frontmatter): boolean =>
  state === 'valid' || state === 'repaired';

/** The Markdown below the frontmatter: an agent's prompt, or a skill's text. */
export function bodyOf(source: SourceFile): string {
  return source.text.slice(frontmatterOf(source).bodyStart).trim();
}
