import { replace } from '../../claude/changes';
import { CLAUDE_LIMITS } from '../../claude/facts/version';
import type { SourceFile } from '../../claude/host';
import { nearMiss } from '../../claude/near-miss';
import { jsonTree } from '../../claude/syntax/json';
import { entriesOf, type Entry, nodeAt, scalarAt } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { type Report, type Rule, unsafeFix } from '../rule';

const DEPTH = 'CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH';
const CONCURRENCY = 'CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS';
const RETIRED = 'CLAUDE_CODE_MAX_SUBAGENTS_PER_SESSION';

const LIMITS: Readonly<Record<string, { fallback: number; advice: string }>> = {
  [DEPTH]: { fallback: CLAUDE_LIMITS.spawnDepth, advice: 'With 1, no subagent starts another.' },
  [CONCURRENCY]: {
    fallback: CLAUDE_LIMITS.concurrentSubagents,
    advice: 'To allow no subagents, deny `Agent`.',
  },
};

const depthOf = (value: string): Record<string, string> => ({
  '.claude/settings.json': `{ "env": { "${DEPTH}": "${value}" } }\n`,
});

function check(source: SourceFile, { key, keySpan, value }: Entry, report: Report): void {
  const limit = LIMITS[key];
  if (limit) {
    if (/^\s*0*[1-9]\d*\s*$/.test(String(scalarAt(value)))) return;
    const message = `Claude Code ignores this value and keeps its limit of ${limit.fallback}. Write a whole number from 1. ${limit.advice}`;
    report(value, message);
  } else if (key === RETIRED) {
    const message = `Claude Code no longer limits the subagents of a session. To limit those that run at once, set \`${CONCURRENCY}\`.`;
    report(keySpan, message);
  } else {
    const meant = nearMiss(key, Object.keys(LIMITS));
    if (!meant) return;
    report(keySpan, `Claude Code does not know this variable. Did you mean ${quoted(meant)}?`, {
      fixes: () => [
        unsafeFix(`Change to ${quoted(meant)}`, source, replace(keySpan, `"${meant}"`)),
      ],
    });
  }
}

export const ignoredVariable: Rule = {
  code: 'ignored-variable',
  severity: 'warning',
  summary: 'A limit on subagents in `env` has no effect.',
  explanation: `\`${DEPTH}\` and \`${CONCURRENCY}\` take a whole number from 1. Any other value leaves the default in force, so \`0\` does not switch subagents off. \`${RETIRED}\` does nothing any more.`,
  examples: () => ({
    wrong: depthOf('0'),
    right: depthOf('1'),
  }),
  settings({ source }, report) {
    for (const entry of entriesOf(nodeAt(jsonTree(source).root, 'env'))) {
      if (/^claude/i.test(entry.key)) check(source, entry, report);
    }
  },
};
