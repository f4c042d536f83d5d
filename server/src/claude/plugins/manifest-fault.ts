import type { SourceFile } from '../host';
import { isObject, type JsonObject, parseJson } from '../syntax/json';

const isAgentPath = (path: unknown): boolean =>
  typeof path === 'string' && path.startsWith('./') && path.endsWith('.md');

/** Why Claude Code rejects a `plugin.json`, as a clause. A plugin may well have none. */
export function manifestFaultOf(
  source: SourceFile | undefined,
  entry: JsonObject,
): string | undefined {
  if (!source) return undefined;
  const manifest = parseJson(source).value;
  if (!isObject(manifest)) return 'it is not a valid JSON object';
  const { name, agents = [] } = manifest;
  if (typeof name !== 'string' || name === '') return 'it has no `name`';
  if (name.includes(' ')) return 'its `name` holds a space';
  if (![agents].flat().every(isAgentPath)) {
    return 'its `agents` must be paths of files that start with `./` and end in `.md`';
  }
  if (entry.strict === false && entry.agents !== undefined) {
    return 'the marketplace entry lists `agents` with `strict: false`, which rules out a manifest';
  }
  return undefined;
}
