import type { Agent } from '../../claude/agents/agent';
import { replace, type TextEdit } from '../../claude/changes';
import { type Violation, violationsOf } from '../../claude/schema/violations';
import { lineAround, textOf } from '../../claude/syntax/lines';
import { type Entry, entryAt } from '../../claude/syntax/tree';
import { type Word, wordOf } from '../../claude/syntax/words';
import { replaceValue } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Fix, type Report, type Rule, safeFix, unsafeFix } from '../rule';
import { isHarmless, restricts, suitsField, valueSpan } from './fields';
import { isIgnoredInPlugin } from './ignored-field';
import { type MeantValue, meantValue } from './meant-value';
import { removalOf } from './removal';

/** Other rules know what Claude Code makes of each wrong shape of these. All else is explained here. */
const EXPLAINED_ELSEWHERE = [
  'name',
  'description',
  'tools',
  'disallowedTools',
  'skills',
  'model',
  'mcpServers',
  'hooks',
];

/** Values that ask for what happens without the field. */
const DEFAULT = /^(|~|null|none|no|off|false|never|disabled|inherit|default|auto|unlimited)$/i;
const BARE_HEX_COLOR = /^(:\s+)(#[\da-f]{3,8})\b/i;

/** What stands after the colon. YAML takes a bare `#ff0000` for a comment. */
function writtenValue(text: string, entry: Entry): Word {
  const { keySpan, value } = entry;
  const rest = text.slice(keySpan.end, lineAround(text, keySpan.end).end);
  const [, gap, hex] = BARE_HEX_COLOR.exec(rest) ?? [];
  if (value.end > value.start || !gap || !hex) {
    return { ...valueSpan(entry), text: wordOf(value)?.text ?? textOf(text, value) };
  }
  const start = keySpan.end + gap.length;
  return { text: hex, start, end: start + hex.length };
}

function validMeaning(written: string, violation: Violation): MeantValue | undefined {
  const meant = meantValue(written, violation);
  const [field = ''] = violation.path;
  if (!meant || violation.path.length > 1) return meant;
  return suitsField(String(field), meant.value) ? meant : undefined;
}

function reportValue(agent: Agent, violation: Violation, report: Report): void {
  const { source, fields } = agent;
  const { path, expected } = violation;
  const field = String(path[0]);
  const entry = entryAt(fields, path);
  if (!entry) return;
  const written = writtenValue(source.text, entry);
  const removal = (): Fix[] => removalOf(source, entry);
  if (DEFAULT.test(written.text)) {
    const message = `Claude Code ignores this value, which is the same as leaving \`${entry.key}\` out.`;
    report(written, message, { severity: 'hint', fixes: removal });
    return;
  }

  const meant = validMeaning(written.text, violation);
  const subject = entry.value.kind === 'scalar' ? quoted(written.text) : 'this value';
  const advice = meant ? ` Write \`${meant.value}\`.` : '';
  const edit = (value: string): TextEdit =>
    entry.value.end > entry.value.start
      ? replaceValue(source, entry, value)
      : replace(written, value);
  const fix = meant?.isCertain && isHarmless(field) ? safeFix : unsafeFix;
  const isRestriction = restricts(field, entry.value);
  report(
    written,
    `Claude Code ignores ${subject}, because \`${entry.key}\` must be ${expected}.${advice}`,
    {
      severity: isRestriction ? 'error' : 'warning',
      fixes: () => {
        if (meant) return [fix(`Change to \`${meant.value}\``, source, edit(meant.value))];
        return field === 'color' ? removal() : [];
      },
    },
  );
}

export const invalidValue: Rule = {
  code: 'invalid-value',
  severity: 'error',
  isFallback: true,
  summary: 'A field has a value that Claude Code ignores.',
  explanation: `Claude Code drops a value that it does not know, and runs the agent as if the field were not there. Values are case-sensitive, a switch takes only \`true\` or \`false\`, a number takes only digits, and \`color\` is one of eight names. It is an error where a \`permissionMode\` or \`isolation\` was meant to restrict the agent, and a hint for a value such as \`memory: none\`, which does what it says.

The fix writes the nearest right value. It is safe only for another spelling of a value that has no bearing on tools, rights or model.`,
  examples: () => ({
    wrong: exampleAgent('color: magenta'),
    right: exampleAgent('color: pink'),
  }),
  agent(agent, report) {
    for (const violation of violationsOf(agent.fields)) {
      const field = String(violation.path[0]);
      if (!EXPLAINED_ELSEWHERE.includes(field) && !isIgnoredInPlugin(agent, field)) {
        reportValue(agent, violation, report);
      }
    }
  },
};
