// Agents as the JSON that `claude --agents` takes. One bad value there stops Claude Code's start.
import type { Agent } from '../../claude/agents/agent';
import { bodyOf } from '../../claude/frontmatter/frontmatter';
import { valueAt } from '../../claude/schema/json';
import { hookEvents, type Path } from '../../claude/schema/schema';
import { findViolations } from '../../claude/schema/violations';
import { asObject, type JsonObject } from '../../claude/syntax/json';
import { entriesOf, type Entry, plainValue } from '../../claude/syntax/tree';
import { listWords } from '../../claude/syntax/words';
import { escapeInvisible } from '../../claude/syntax/yaml-text';
import { listed, quoted } from '../../claude/wording';
import { pluginVariablesOf, unprefixedName } from '../management/out-of-plugin';
import { secretWarningOf } from './export-secrets';
import { fieldSchema, isIgnoredIn } from '../../claude/schema/fields';

export interface Export {
  readonly name: string;
  readonly definition: JsonObject;
  /** What does not travel, a sentence each. */
  readonly notes: readonly string[];
  /** Names the parts that may hold a secret, and never a value. */
  readonly secretWarning?: string;
}

const LISTS = ['tools', 'disallowedTools', 'skills'];

/** Frontmatter takes `"5"`, `"true"` and `HIGH`, where JSON takes only the plain form. */
function plainSpelling(key: string, value: unknown): unknown {
  const pattern = fieldSchema(key)?.['x-alsoAccepts'];
  if (typeof value !== 'string' || !pattern || !new RegExp(pattern).test(value)) return value;
  if (/^\d+$/.test(value)) return Number(value);
  return key === 'effort' ? value.toLowerCase().replace(/^med$/, 'medium') : value === 'true';
}

function valueOf({ source }: Agent, { key, value }: Entry): unknown {
  if (LISTS.includes(key)) return listWords(source.text, value).map(({ text }) => text);
  const plain = plainValue(value);
  return plain === null || plain === '' ? undefined : plainSpelling(key, plain);
}

/** Claude Code drops a bad server, or a bad hook, and keeps those beside it. */
function unitAround(path: Path): Path {
  if (path[0] === 'mcpServers') return path.slice(0, 2);
  if (path[0] !== 'hooks') return path.slice(0, 1);
  return path.slice(0, path.length >= 5 ? 5 : 3);
}

function firstFault(fields: JsonObject): Path | undefined {
  const event = Object.keys(asObject(fields.hooks)).find((name) => !hookEvents.has(name));
  if (event !== undefined) return ['hooks', event];
  const violation = findViolations({ ...fields, name: 'any', description: 'Any.' })[0];
  return violation && unitAround(violation.path);
}

/** Takes out the values that the file's agent does without, and gives their keys. */
function dropFaults(fields: JsonObject): string[] {
  const dropped = new Set<string>();
  for (let path = firstFault(fields); path; path = firstFault(fields)) {
    const [parent, last = ''] = [valueAt(path.slice(0, -1), fields), path.at(-1)];
    if (Array.isArray(parent)) parent.splice(Number(last), 1);
    else Reflect.deleteProperty(asObject(parent), last);
    dropped.add(String(path[0]));
  }
  return [...dropped];
}

const naming = (opening: string, keys: readonly string[]): string[] =>
  keys.length > 0 ? [`${opening}: ${listed(keys.map(quoted))}.`] : [];

export function exportAgent(agent: Agent): Export {
  const { plugin, source, description } = agent;
  const entries = entriesOf(agent.fields).filter(
    ({ key }) => !['name', 'description'].includes(key),
  );
  // These would begin to count outside the plugin.
  const isIdle = ({ key }: Entry): boolean =>
    !fieldSchema(key) || (plugin !== undefined && isIgnoredIn('plugin', key));
  const fields = Object.fromEntries(
    entries
      .filter((entry) => !isIdle(entry))
      .map((entry) => [entry.key, valueOf(agent, entry)] as const)
      .filter(([, value]) => value !== undefined),
  );
  const faulty = dropFaults(fields);
  const idle = entries.filter(isIdle).map(({ key }) => key);
  const ignored = Object.keys(fields).filter((key) => isIgnoredIn('agents-json', key));
  return {
    name: unprefixedName(agent),
    definition: { description, ...fields, prompt: bodyOf(source).replaceAll('\r\n', '\n') },
    notes: [
      ...naming('Left out, as Claude Code ignores them in this file', idle),
      ...naming('Values that are not valid are left out of', faulty),
      ...naming('Kept for an import, but ignored by `--agents`', ignored),
      ...naming('These no longer lead to its plugin', pluginVariablesOf(agent)),
    ],
    secretWarning: secretWarningOf(agent),
  };
}

/** Control characters are escaped, so that the text is safe in a terminal. */
export function agentsJson(exports: readonly Export[]): string {
  const agents = Object.fromEntries(exports.map(({ name, definition }) => [name, definition]));
  return escapeInvisible(JSON.stringify(agents, undefined, 2));
}
