// The schema's snippets, as indented YAML with tab stops.
import { childOf } from '../../claude/schema/json';
import type { Schema } from '../../claude/schema/schema';
import { isObject } from '../../claude/syntax/json';
import { newlineOf } from '../../claude/syntax/lines';
import type { Site } from './site';

const isNested = (body: unknown): boolean => typeof body === 'object';

/** The lines of a snippet's body. Its strings are written as they are, tab stops and all. */
export function linesOf(body: unknown): string[] {
  if (Array.isArray(body)) {
    return body.flatMap((item) => linesOf(item).map((line, at) => (at === 0 ? '- ' : '  ') + line));
  }
  if (!isObject(body)) return [String(body)];
  return Object.entries(body).flatMap(([key, value]) =>
    isNested(value)
      ? [`${key}:`, ...linesOf(value).map((line) => `  ${line}`)]
      : [`${key}: ${String(value)}`],
  );
}

/** Lines that start at the site, each further one under the first. */
export function linesAt(site: Site, lines: readonly string[]): string {
  const { source, span, gap } = site;
  const lineStart = source.text.lastIndexOf('\n', span.start - 1) + 1;
  const indent = (source.text.slice(lineStart, span.start) + gap).replace(/\S/g, ' ');
  return gap + lines.join(newlineOf(source.text) + indent);
}

/** A key with the start of its value. Where that is only `$0`, the user chooses what comes next. */
export function keyLines(key: string, schema: Schema, parent: Schema): string[] {
  const types = [schema.type].flat();
  const snippets = schema.defaultSnippets ?? [];
  const event = schema['x-event'];
  const ready =
    parent.defaultSnippets?.map(({ body }) => childOf(body, key)).find(isNested) ??
    (event && snippets.at(event.matches === 'none' ? 0 : -1)?.body);
  if (ready) return linesOf({ [key]: ready });
  if (types.includes('object')) return [`${key}:`, '  $0'];
  const isList = types.includes('array') && (snippets.length > 0 || !types.includes('string'));
  return linesOf({ [key]: isList ? ['$0'] : '$0' });
}

/** A snippet for an editor that takes none: each tab stop gives way to its default text. */
export const withoutTabStops = (snippet: string): string =>
  snippet.replace(/(?<!\\)\$(?:\d|\{\d:((?:\\.|[^\\}])*)\})/g, '$1').replace(/\\([\\$}])/g, '$1');
