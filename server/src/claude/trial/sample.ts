import { TOOL_ALIASES, TOOLS } from '../facts/tools';
import { nearMiss } from '../near-miss';
import type { Session } from '../session';
import { isObject, type JsonObject } from '../syntax/json';
import { quoted } from '../wording';

/** A tool call that the user makes up, to see what the guards say. */
export interface SampleCall {
  readonly tool: string;
  readonly input: JsonObject;
}

/** The key that plain text stands for, then the other keys that a real call always has. */
const MAIN_ARGUMENTS = new Map<string, [key: string, others?: JsonObject]>([
  ['Bash', ['command']],
  ['PowerShell', ['command']],
  ['Monitor', ['command', { description: '' }]],
  ['Read', ['file_path']],
  ['Write', ['file_path', { content: '' }]],
  ['Edit', ['file_path', { old_string: '', new_string: '' }]],
  ['NotebookEdit', ['notebook_path', { new_source: '' }]],
  ['Grep', ['pattern']],
  ['Glob', ['pattern']],
  ['WebFetch', ['url', { prompt: '' }]],
  ['WebSearch', ['query']],
  ['Agent', ['prompt', { description: '' }]],
  ['Skill', ['skill']],
]);

export const PATH_KEYS = ['file_path', 'notebook_path'];

export const mainArgumentOf = (tool: string): string | undefined => MAIN_ARGUMENTS.get(tool)?.[0];

function readInput(tool: string, text: string): JsonObject {
  const [key, others] = MAIN_ARGUMENTS.get(tool) ?? [];
  // `{ ls; }` is a command, but no command starts with a brace and a quote.
  if (key && !/^\s*\{\s*["}]/.test(text)) return { [key]: text, ...others };
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch (cause) {
    if (key) throw new Error(`The input is not valid JSON: ${(cause as Error).message}`, { cause });
  }
  if (isObject(input)) return input;
  throw new Error(`Give the input of ${quoted(tool)} as a JSON object, such as {"key": "value"}.`);
}

/** Throws an error for the user if the two make no call. */
export function readSample({ host, cwd }: Session, name: string, text: string): SampleCall {
  const tool = TOOL_ALIASES.get(name) ?? name;
  const meant = TOOLS.has(tool) ? undefined : nearMiss(tool, TOOLS.keys());
  if (meant) throw new Error(`There is no tool ${quoted(tool)}. Did you mean \`${meant}\`?`);
  // Claude Code makes paths absolute before a hook sees them.
  const entries = Object.entries(readInput(tool, text)).map(([key, value]): [string, unknown] =>
    PATH_KEYS.includes(key) && typeof value === 'string' && TOOLS.has(tool)
      ? [
          key,
          host.path.resolve(
            cwd,
            value.replace(/^~(?=\/)/, () => host.home),
          ),
        ]
      : [key, value],
  );
  return { tool, input: Object.fromEntries(entries) };
}
