import { cached } from '../derived';
import type { SourceFile } from '../host';
import { LIMITS } from '../limits';
import { EMPTY_MAP, type MapNode, type Node, type Span } from '../syntax/tree';
import { grouped } from '../wording';
import { repairsOf } from './repair';
import { type ParsedYaml, parseYaml, type YamlError } from './yaml';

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

export const NO_FRONTMATTER: Frontmatter = {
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

  const fenced = { ...NO_FRONTMATTER, yaml: { start, end }, bodyStart: end + FENCE.length };
  if (end - start > LIMITS.frontmatterCharacters) {
    const refusal = `its frontmatter has over ${grouped(LIMITS.frontmatterCharacters)} characters`;
    return { ...fenced, state: 'refused', refusal };
  }

  const yaml = text.slice(start, end);
  const written = parseYaml(yaml, {
    fileOffset: (offset) => start + offset,
    keepsCarriageReturns: true,
  });
  const { errors, refusal } = written;
  if (refusal) return { ...fenced, state: 'refused', refusal };
  if (errors.length === 0) return { ...fenced, state: 'valid', ...contentOf(written) };

  for (const { text: repairedYaml, quoted, keepsCarriageReturns, originalOffset } of repairsOf(
    yaml,
  )) {
    if (repairedYaml === yaml) continue;
    const fileOffset = (offset: number): number => start + originalOffset(offset);
    const repaired = parseYaml(repairedYaml, { fileOffset, keepsCarriageReturns });
    if (repaired.errors.length > 0 || repaired.refusal) continue;
    const spans = quoted.map((span) => ({ start: start + span.start, end: start + span.end }));
    return { ...fenced, state: 'repaired', ...contentOf(repaired), errors, quoted: spans };
  }
  return { ...fenced, state: 'broken', root: written.root, errors };
}

function contentOf({ root }: ParsedYaml): Pick<Frontmatter, 'root' | 'fields'> {
  return { root, fields: root?.kind === 'map' ? root : EMPTY_MAP };
}

/** The Markdown below the frontmatter: an agent's prompt, or a skill's text. */
export function bodyOf(source: SourceFile): string {
  return source.text.slice(frontmatterOf(source).bodyStart).trim();
}
