// What an author means by a key, which may be more than Claude Code takes it for.
import { cached } from '../../claude/derived';
import { nearMiss } from '../../claude/near-miss';
import { fieldNames } from '../../claude/schema/schema';
import { findViolations } from '../../claude/schema/violations';
import type { Entry, Node, Span } from '../../claude/syntax/tree';

/** Other words for a field, in lower case and without separators. */
const SYNONYMS: Readonly<Record<string, string>> = {
  name: 'agentname agenttype',
  description: 'desc',
  tools: 'allowedtools allowtools toolsallowed enabledtools permittedtools availabletools',
  disallowedTools:
    'disallowed disallowtools deniedtools denytools blockedtools forbiddentools disabledtools excludetools excludedtools restrictedtools',
  model: 'modelname modelid',
  maxTurns: 'maxiterations maxsteps turnlimit',
  mcpServers: 'mcp mcps',
  background: 'isbackground runinbackground',
  effort: 'effortlevel reasoningeffort',
};

export const isField = (key: string): boolean => fieldNames.includes(key);

const bare = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

const fieldsByWord = cached(
  (fields: readonly string[]) =>
    new Map(
      fields.flatMap((field) =>
        [bare(field), ...(SYNONYMS[field]?.split(' ') ?? [])].map((word) => [word, field]),
      ),
    ),
);

/** The field that a key names beyond doubt: as it is, in another spelling, or by a synonym. */
export function fieldNamedBy(key: string): string | undefined {
  return isField(key) ? key : fieldsByWord(fieldNames).get(bare(key));
}

/** The field that a key names, or may name but for a typo. */
export function fieldMeantBy(key: string): string | undefined {
  const named = fieldNamedBy(key);
  if (named) return named;
  const near = nearMiss(key, fieldNames);
  // With another first letter it is another word, such as `books` or `game`.
  return near?.length === key.length && !near.startsWith(bare(key).charAt(0)) ? undefined : near;
}

export function suitsField(field: string, value: unknown): boolean {
  return !findViolations({ [field]: value }).some(({ path }) => path[0] === field);
}

const PROSE_KEY = /^(description|initial.?prompt|when.?to.?use)$/i;

/** Whether the key holds sentences, in which any character may be meant as text. */
export const isProse = (key: string): boolean => PROSE_KEY.test(key);

/** Also matches what is only meant as such a mode, such as `read-only`. */
const RESTRICTING_MODE = /plan|read|ask|deny|strict/i;

/** Whether the field holds the agent back. Without a value: whether it can. */
export function restricts(field: string, value?: Node): boolean {
  if (field === 'permissionMode' && value?.kind === 'scalar') {
    return RESTRICTING_MODE.test(String(value.value));
  }
  return ['tools', 'disallowedTools', 'permissionMode', 'hooks', 'isolation'].includes(field);
}

/** Fields that have no bearing on an agent's tools, rights or model. */
export const isHarmless = (field: string): boolean =>
  ['color', 'maxTurns', 'autoCompactWindow', 'experimental'].includes(field);

/** An entry's value, or its key where there is no value to underline. */
export const valueSpan = ({ keySpan, value }: Entry): Span =>
  value.end > value.start ? value : keySpan;
