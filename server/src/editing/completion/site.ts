// Finds what is being typed in frontmatter. Only the field around the cursor is parsed, with a mark
// at the cursor, so that neither half-typed text nor a fault in another field gets in the way.
import { FENCE, frontmatterOf } from '../../claude/frontmatter/frontmatter';
import { parseYaml } from '../../claude/frontmatter/yaml';
import type { SourceFile } from '../../claude/host';
import { schemaAt } from '../../claude/schema/schema';
import { lineAround } from '../../claude/syntax/lines';
import { type NodePath, plainValue, type ScalarNode, type Span } from '../../claude/syntax/tree';
import { locate } from '../locate';

/** A key or a value that is being typed. */
export interface Site {
  readonly source: SourceFile;
  readonly offset: number;
  readonly isKey: boolean;
  /** Leads to the value, or for a key to its map. */
  readonly path: NodePath;
  /** The field around the cursor, as a frontmatter of its own. */
  readonly data: unknown;
  /** What is written of the key or value on the cursor's line, without quotes. */
  readonly span: Span;
  readonly style: ScalarNode['style'];
  readonly isInFlow: boolean;
  /** The other keys of the map around it. */
  readonly siblings: readonly string[];
  /** The space that is still missing after a colon or a dash. */
  readonly gap: '' | ' ';
}

/** Stands at the cursor in a site's `data`. */
export const MARK = '\uE000';
const LONE_WORD = /^[\s-]*[\w-]*\s*(#.*)?$/;
const LACKS_GAP = /^\s*(-|(- +)?[\w-]+:)$/;

/** The frontmatter's lines, if the offset is on one of them. */
function linesAround(source: SourceFile, offset: number): Span | undefined {
  const { text } = source;
  const { state, yaml } = frontmatterOf(source);
  if (state === 'absent' || state === 'refused') return undefined;
  const start = text.indexOf('\n') + 1;
  const isOnFence = text.startsWith(FENCE, lineAround(text, offset).start);
  return start <= offset && offset <= yaml.end && !isOnFence ? { start, end: yaml.end } : undefined;
}

interface Field {
  readonly key: string;
  readonly start: number;
}

/** The top-level lines, told by their indentation alone. */
function fieldsIn(yaml: string): Field[] {
  const indent = /^( *)[^\s#]/m.exec(yaml)?.[1] ?? '';
  const fieldStart = new RegExp(`^${indent}["']?([\\w${MARK}][^\\s:"']*)`, 'gm');
  return [...yaml.matchAll(fieldStart)].map(({ 1: key = '', index }) => ({ key, start: index }));
}

/** The site at the offset, if `colonAt` is where a key's colon is still missing. */
function readSite(
  source: SourceFile,
  offset: number,
  lines: Span,
  colonAt?: number,
): Site | undefined {
  const { text } = source;
  const line = lineAround(text, offset);
  const gap = LACKS_GAP.test(text.slice(line.start, offset)) ? ' ' : '';
  const rest =
    colonAt === undefined
      ? text.slice(offset, lines.end)
      : `${text.slice(offset, colonAt)}: ${text.slice(colonAt, lines.end)}`;
  const yaml = (text.slice(lines.start, offset) + gap + MARK + rest).replace(/^\t+/gm, (tabs) =>
    ' '.repeat(tabs.length),
  );
  const mark = offset - lines.start + gap.length;

  const fields = fieldsIn(yaml);
  const index = fields.findLastIndex(({ start }) => start <= mark);
  const start = fields[index]?.start ?? 0;
  const { root } = parseYaml(yaml.slice(start, fields[index + 1]?.start), {
    fileOffset: (at) => start + at,
  });
  const found = root?.kind === 'map' && locate(root, mark);
  if (!root || !found) return undefined;

  const { key, node, parents } = found;
  const written = key?.keySpan ?? node;
  const style = !key && node.kind === 'scalar' ? node.style : 'plain';
  if (!yaml.slice(written.start, written.end).includes(MARK)) return undefined;
  if (style === 'block' && !yaml.slice(written.start, mark).includes('\n')) return undefined;
  const quote = style === 'single' || style === 'double' ? yaml[written.start] : undefined;
  const [before = '', after = ''] = yaml
    .slice(written.start + (quote ? 1 : 0), written.end)
    .split(MARK);
  const head = before.replace(/^[^]*\n\s*/, '');
  const tail = after.replace(/[\r\n][^]*/, '');
  const tailLength = quote && tail.endsWith(quote) ? tail.length - 1 : tail.length;

  const parent = parents.at(-1);
  const keys = parent === root ? fields : parent?.kind === 'map' ? parent.entries : [];
  return {
    source,
    offset,
    isKey: key !== undefined,
    path: key ? found.path.slice(0, -1) : found.path,
    data: plainValue(root),
    span: {
      start: Math.max(offset - head.length, line.start),
      end: Math.min(offset + tailLength, line.end),
    },
    style,
    isInFlow: parents.some((each) => each.kind !== 'scalar' && each.isFlow),
    siblings: keys.map((each) => each.key).filter((name) => !name.includes(MARK)),
    gap,
  };
}

/** Whether text at the offset would push aside a key, list, map or quote that is already there. */
function standsInFront(text: string, offset: number, lines: Span): boolean {
  const before = text.slice(lineAround(text, offset).start, offset);
  const after = text.slice(offset, lines.end);
  if (/^[\s-]*$/.test(before)) return /^([ \t]+[^\s#]|[-[{"'|>])/.test(after);
  if (/[[{,]\s*$/.test(before) && /^[ \t]*["'][^\s,\]]/.test(after)) return true;
  const keyColumn = /^([\s-]*)[\w-]+:\s*$/.exec(before)?.[1]?.length;
  if (keyColumn === undefined) return false;
  const [, indent, dash = ''] = /^(?:[ \t]*(?:#.*)?\r?\n)+([ \t]*)(-?)/.exec(after) ?? [];
  if (indent === undefined) return /^[ \t]*[[{"'|>]/.test(after);
  return indent.length + dash.length > keyColumn;
}

export function siteAt(source: SourceFile, offset: number): Site | undefined {
  const lines = linesAround(source, offset);
  const { text } = source;
  if (!lines || standsInFront(text, offset, lines)) return undefined;
  const line = lineAround(text, offset);
  if (LONE_WORD.test(text.slice(line.start, line.end))) {
    // A word alone on its line is a key wherever the schema has keys.
    const wordEnd = offset + text.slice(offset, line.end).search(/[^\w-]|$/);
    const site = readSite(source, offset, lines, wordEnd);
    if (site?.isKey && schemaAt(site.path, site.data)?.properties) return site;
  }
  return readSite(source, offset, lines);
}
