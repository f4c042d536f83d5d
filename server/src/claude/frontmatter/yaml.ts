import * as YAML from 'yaml';
import { LIMITS } from '../limits';
import type { Entry, Node, ScalarNode, Span } from '../syntax/tree';
import { grouped } from '../wording';

export interface YamlError extends Span {
  readonly code: YAML.ErrorCode | 'NUL';
}

export interface ParsedYaml {
  /** What could be read, also of broken YAML. */
  readonly root: Node | undefined;
  readonly errors: readonly YamlError[];
  /** The limit that the YAML is past, as a clause. */
  readonly refusal?: string;
}

export interface YamlOptions {
  /** Turns an offset in the YAML into one in the file. */
  readonly fileOffset: (offset: number) => number;
  readonly keepsCarriageReturns?: boolean;
}

const PARSE_OPTIONS = {
  uniqueKeys: false,
  prettyErrors: false,
  // Made once: the parser would make it twice for each file.
  schema: new YAML.Schema({ schema: 'core', merge: true, resolveKnownTags: true }),
};
const STYLES: Record<YAML.Scalar.Type, ScalarNode['style']> = {
  PLAIN: 'plain',
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
  BLOCK_FOLDED: 'block',
  BLOCK_LITERAL: 'block',
};
const TOO_DEEP = `its frontmatter is nested more than ${LIMITS.nesting} levels deep`;

class PastLimit extends Error {}

/** Parses YAML as Claude Code's parser does, into our own light tree. */
export function parseYaml(text: string, options: YamlOptions): ParsedYaml {
  // To that parser a CR alone ends a line too.
  const yaml = text.replace(/\r(?!\n)/g, '\n');
  const document = YAML.parseDocument(yaml, PARSE_OPTIONS);
  const builder = new TreeBuilder(yaml, options);
  for (const { code, pos } of document.errors) builder.addError(code, pos[0], pos[1]);
  const nul = yaml.indexOf('\0');
  if (nul >= 0) builder.addError('NUL', nul, nul + 1);
  try {
    const root = document.contents ? builder.build(document.contents, 0) : undefined;
    return { root, errors: builder.errors };
  } catch (error) {
    if (error instanceof PastLimit) return { root: undefined, errors: [], refusal: error.message };
    throw error;
  }
}

class TreeBuilder {
  readonly errors: YamlError[] = [];
  private anchors?: Map<string, { node: Node; size: number }>;
  /** Values so far, with each alias counted as all that it stands for. */
  private size = 0;
  private aliasedSize = 0;

  constructor(
    private readonly yaml: string,
    private readonly options: YamlOptions,
  ) {}

  addError(code: YamlError['code'], start: number, end: number): void {
    const startsWithComma = code === 'BAD_SCALAR_START' && this.yaml[start] === ',';
    // Claude Code's parser allows both.
    if (code === 'KEY_OVER_1024_CHARS' || startsWithComma) return;
    this.errors.push({ code, ...this.span(start, end) });
  }

  build(parsed: YAML.ParsedNode, depth: number): Node {
    if (depth > LIMITS.nesting) throw new PastLimit(TOO_DEEP);
    if (YAML.isAlias(parsed)) return this.alias(parsed);
    const sizeBefore = this.size++;
    const node = YAML.isScalar(parsed) ? this.scalar(parsed) : this.collection(parsed, depth + 1);
    if (parsed.anchor) {
      (this.anchors ??= new Map()).set(parsed.anchor, { node, size: this.size - sizeBefore });
    }
    return node;
  }

  private span(start: number, end: number): Span {
    let last = Math.min(end, this.yaml.length);
    while (last > start && this.yaml.charAt(last - 1) <= ' ') last--;
    const { fileOffset } = this.options;
    return { start: fileOffset(Math.min(start, last)), end: fileOffset(last) };
  }

  private nothing({ start, end }: Span): ScalarNode {
    return { kind: 'scalar', value: null, style: 'plain', start, end };
  }

  private alias({ source, range }: YAML.Alias.Parsed): Node {
    const span = this.span(range[0], range[1]);
    const anchor = this.anchors?.get(source);
    if (!anchor) {
      this.addError('BAD_ALIAS', range[0], range[1]);
      return this.nothing(span);
    }
    this.size += anchor.size;
    this.aliasedSize += anchor.size;
    if (this.aliasedSize > LIMITS.aliasedValues) {
      throw new PastLimit(`its aliases stand for over ${grouped(LIMITS.aliasedValues)} values`);
    }
    const { node } = anchor;
    return node.kind === 'scalar' ? { ...node, ...span, style: 'plain' } : { ...node, ...span };
  }

  private scalar(parsed: YAML.Scalar.Parsed): ScalarNode {
    const [from, to] = parsed.range;
    const { start, end } = this.span(from, to);
    const { fileOffset, keepsCarriageReturns } = this.options;
    let style = STYLES[parsed.type ?? 'PLAIN'];
    let value = isPrimitive(parsed.value) ? parsed.value : parsed.source;
    if (style === 'double' && fileOffset(from + 1) === start) style = 'plain';
    if ((style === 'double' || style === 'single') && keepsCarriageReturns) {
      value = withCarriageReturns(this.yaml.slice(from, to)) ?? value;
    }
    // A quote that is never closed has no inside.
    const isOpen = to - from < 2 || this.yaml[to - 1] !== this.yaml[from];
    if (isOpen && style !== 'block') style = 'plain';
    return { kind: 'scalar', value, style, start, end };
  }

  private collection(parsed: YAML.YAMLMap.Parsed | YAML.YAMLSeq.Parsed, depth: number): Node {
    const isFlow = parsed.flow === true;
    const { start, end } = this.span(parsed.range[0], parsed.range[1]);
    // The parser's range of a block runs on over the comments that follow it.
    const endAt = (last: Span | undefined): number => (isFlow ? end : (last?.end ?? end));
    if (YAML.isSeq(parsed)) {
      const items = parsed.items.filter(YAML.isNode).map((item) => this.build(item, depth));
      return { kind: 'list', isFlow, items, start, end: endAt(items.at(-1)) };
    }
    const entries = parsed.items.map((pair) => this.entry(pair, depth));
    const last = entries.at(-1)?.value;
    return { kind: 'map', isFlow, entries: withMerges(entries), start, end: endAt(last) };
  }

  private entry(pair: YAML.Pair<YAML.ParsedNode, YAML.ParsedNode | null>, depth: number): Entry {
    const key = this.build(pair.key, depth);
    return {
      key: key.kind === 'scalar' ? String(key.value) : '',
      keySpan: { start: key.start, end: key.end },
      value: pair.value
        ? this.build(pair.value, depth)
        : this.nothing({ start: key.end, end: key.end }),
    };
  }
}

function isPrimitive(value: unknown): value is ScalarNode['value'] {
  return value === null || ['string', 'number', 'boolean'].includes(typeof value);
}

/** Inside quotes, Claude Code's parser keeps each CRLF as a line break, even after a backslash. */
function withCarriageReturns(quotedSource: string): string | undefined {
  if (!quotedSource.includes('\r\n')) return undefined;
  const unescaped = quotedSource.startsWith('"')
    ? quotedSource.replace(/\\(?:\r\n|.)/g, (escape) => (escape.length > 2 ? '\\n\\\n' : escape))
    : quotedSource;
  const unfolded = unescaped.replace(/\r\n(?:[ \t]*\r\n)*/g, '\n$&');
  const { contents } = YAML.parseDocument(unfolded, PARSE_OPTIONS);
  return YAML.isScalar(contents) ? String(contents.value) : undefined;
}

/** Puts what `<<` brings in before the map's own entries, which so override it. */
function withMerges(entries: Entry[]): Entry[] {
  if (!entries.some(({ key }) => key === '<<')) return entries;
  const merged = entries
    .filter(({ key }) => key === '<<')
    .flatMap(({ value }) => (value.kind === 'list' ? value.items : [value]))
    .reverse()
    .flatMap((node) => (node.kind === 'map' ? node.entries : []))
    .map((entry) => ({ ...entry, isMerged: true }));
  return [...merged, ...entries.filter(({ key }) => key !== '<<')];
}
