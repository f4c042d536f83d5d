import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { textOf } from '../../claude/syntax/lines';
import { type Entry, entryOf, nodeAt, plainValue } from '../../claude/syntax/tree';
import { asLines, columnOf } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Report, type Rule, safeFix, unsafeFix } from '../rule';
import { isHarmless, restricts, suitsField } from './fields';
import { removalOf, startsItsLine } from './removal';
import { unknownKeysOf } from './unknown-keys';

const CACHE_KEY = 'cacheTtl';
const isCacheKey = (key: string): boolean => /^cache.?ttl$/i.test(key);

const CONSEQUENCES: Readonly<Record<string, string>> = {
  tools: ', so the agent gets every tool',
  disallowedTools: ', so the agent keeps these tools',
  permissionMode: ", so the agent has its parent's mode",
  hooks: ', so these hooks never run',
};

function reportField(agent: Agent, entry: Entry, field: string, report: Report): void {
  const { source, fields } = agent;
  const ignores = `Claude Code ignores ${quoted(entry.key)}`;
  const severity = restricts(field, entry.value) ? 'error' : 'warning';
  if (entryOf(fields, field)) {
    // A custom key may say the same as `name` or `description` in other words.
    if (field === 'name' || field === 'description') return;
    const message = `${ignores} and reads only \`${field}\`. Move what you need there, and remove this key.`;
    report(entry.keySpan, message, { severity, fixes: () => removalOf(source, entry) });
    return;
  }
  // These two stop the load, and have their own rules.
  if (field === 'description' || (field === 'name' && !agent.plugin)) return;
  const effect = ignores + (CONSEQUENCES[field] ?? '');
  const isSafe = isHarmless(field) && suitsField(field, plainValue(entry.value));
  const fix = isSafe ? safeFix : unsafeFix;
  report(entry.keySpan, `${effect}. Rename it to \`${field}\`.`, {
    severity,
    fixes: () => [fix(`Rename to \`${field}\``, source, replace(entry.keySpan, field))],
  });
}

function reportCacheAtTop({ source, fields }: Agent, entry: Entry, report: Report): void {
  const { keySpan, value } = entry;
  const canMove = !entryOf(fields, 'experimental') && startsItsLine(source, entry);
  const indent = columnOf(source.text, keySpan.start);
  const nested = asLines(source, 'experimental:') + ' '.repeat(indent + 2) + CACHE_KEY;
  const isOneLine = !textOf(source.text, { start: keySpan.start, end: value.end }).includes('\n');
  report(
    keySpan,
    `Claude Code ignores ${quoted(entry.key)} here. Write \`${CACHE_KEY}\` under \`experimental\`.`,
    {
      severity: 'warning',
      fixes: () =>
        canMove && isOneLine
          ? [safeFix('Move it under `experimental`', source, replace(keySpan, nested))]
          : [],
    },
  );
}

function reportExperimental({ source, fields }: Agent, report: Report): void {
  const options = nodeAt(fields, 'experimental');
  if (options?.kind !== 'map' || entryOf(options, CACHE_KEY)) return;
  const entry = options.entries.find(({ key }) => isCacheKey(key));
  if (!entry) return;
  report(
    entry.keySpan,
    `Claude Code ignores ${quoted(entry.key)}. Rename it to \`${CACHE_KEY}\`.`,
    {
      severity: 'warning',
      fixes: () => [
        safeFix(`Rename to \`${CACHE_KEY}\``, source, replace(entry.keySpan, CACHE_KEY)),
      ],
    },
  );
}

export const misspeltKey: Rule = {
  code: 'misspelt-key',
  severity: 'error',
  // The rules for hooks can say more of a key such as `hook`.
  isFallback: true,
  summary: 'A key is another spelling of a field, so Claude Code ignores it.',
  explanation: `Keys must match exactly, and Claude Code drops any other without a message. Skills have \`allowed-tools\`, but an agent with that key has no \`tools\`, and so gets every tool. It is an error where the key restricts the agent, and otherwise a warning.

The fix renames the key. It is unsafe where that changes the agent's tools, rights or model.`,
  examples: () => ({
    wrong: exampleAgent('allowed-tools: Read, Grep'),
    right: exampleAgent('tools: Read, Grep'),
  }),
  agent(agent, report) {
    for (const key of unknownKeysOf(agent)) {
      if (key.kind === 'misspelt') reportField(agent, key.entry, key.field, report);
      else if (isCacheKey(key.entry.key)) reportCacheAtTop(agent, key.entry, report);
    }
    reportExperimental(agent, report);
  },
};
