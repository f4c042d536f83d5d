import { violationsOf } from '../../claude/schema/violations';
import { entryOf, nodeAt } from '../../claude/syntax/tree';
import { exampleAgent, type Rule } from '../rule';
import { valueSpan } from './fields';
import { SIMPLE_FIELDS } from './invalid-value';

const EXPLAINED_ELSEWHERE = ['name', 'description', 'hooks', 'mcpServers'];

export const wrongType: Rule = {
  code: 'wrong-type',
  severity: 'warning',
  isFallback: true,
  summary: 'A value is not of the kind that its field takes.',
  explanation: `Claude Code cannot use a value of the wrong kind, such as a list where it expects text, and says nothing about it. The message names what belongs there. This rule speaks only where no other says more.`,
  wrong: exampleAgent('skills:\n  - name: style-guide'),
  right: exampleAgent('model: haiku'),
  agent({ fields }, report) {
    for (const { path, expected } of violationsOf(fields)) {
      const entry = path.length > 0 ? entryOf(fields, String(path[0])) : undefined;
      if (!entry || [...EXPLAINED_ELSEWHERE, ...SIMPLE_FIELDS].includes(entry.key)) continue;
      const item = path.length > 1 ? nodeAt(fields, ...path) : undefined;
      const { key, keySpan, value } = entry;
      if (item) {
        report(item, `Claude Code drops this item of \`${key}\`. Write ${expected}.`);
      } else if (value.end > value.start || key === 'tools') {
        const span = { start: keySpan.start, end: valueSpan(entry).end };
        report(span, `Claude Code cannot use this value of \`${key}\`. Write ${expected}.`);
      }
    }
  },
};
