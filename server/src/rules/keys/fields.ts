// What an author means by a key, which may be more than Claude Code takes it for.
import { nearMiss } from '../../claude/near-miss';
import { fieldNames } from '../../claude/schema/schema';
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

let fieldsByWord: ReadonlyMap<string, string> | undefined;

/** The field that a key names beyond doubt: as it is, in another spelling, or by a synonym. */
export function fieldNamedBy(key: string): string | undefined {
  fieldsByWord ??= new Map(
    fieldNames.flatMap((field) =>
      [bare(field), ...(SYNONYMS[field]?.split(' ') ?? [])].map((word) => [word, field] as const),
    ),
  );
  return fieldsByWord.get(bare(key));
}

/** The field that a key names, or may name but for a typo. */
export function fieldMeantBy(key: string): string | undefined {
  const named = fieldNamedBy(key);
  if (named) return named;
  const near = nearMiss(key, fieldNames);
  // With another first letter it is another word, such as `books` or `game`.
  return near?.length === key.length && !near.startsWith(bare(key).charAt(0)) ? undefined : near;
}

/** Whether the key holds sentences, in which any character may be meant as text. */
export const isProse = (key: string): boolean =>
  /^(description|initial.?prompt|when.?to.?use)$/i.test(key);

/** Whether the field holds the agent back. Without a value: whether it can. */
export function restricts(field: string, value?: Node): boolean {
  if (field === 'permissionMode' && value?.kind === 'scalar') {
    return /plan|read|ask|deny|strict/i.test(String(value.value));
  }
  return ['tools', 'disallowedTools', 'permissionMode', 'hooks', 'isolation'].includes(field);
}

/** Fields that have no bearing on an agent's tools, rights or model. */
export const isHarmless = (field: string): boolean =>
  ['color', 'maxTurns', 'autoCompactWindow', 'experimental'].includes(field);

/** An entry's value, or its key where there is no value to underline. */
export const valueSpan = ({ keySpan, value }: Entry): Span =>
  value.end > value.start ? value : keySpan;
