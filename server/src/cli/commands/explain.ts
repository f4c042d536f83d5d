import type { Command } from 'commander';
import { nearMiss } from '../../claude/near-miss';
import { quoted } from '../../claude/wording';
import { RULE_GROUPS, RULES } from '../../rules/all';
import { rulePage } from '../../rules/page';
import { print } from '../terminal';

function ruleList(): string {
  const width = Math.max(...RULES.map(({ code }) => code.length));
  return Object.entries(RULE_GROUPS)
    .map(([title, rules]) =>
      [title, ...rules.map(({ code, summary }) => `  ${code.padEnd(width)}  ${summary}`)].join(
        '\n',
      ),
    )
    .join('\n\n');
}

function pageOf(wanted: string): string {
  const rule = RULES.find(({ code }) => code === wanted);
  if (rule) return rulePage(rule).trimEnd();
  const meant = nearMiss(
    wanted,
    RULES.map(({ code }) => code),
  );
  const advice = meant ? `Did you mean \`${meant}\`?` : '`subagent-lens explain` lists all.';
  throw new Error(`There is no rule ${quoted(wanted)}. ${advice}`);
}

export function defineExplain(command: Command): void {
  command
    .argument('[code]', 'the code of a rule (default: list all rules)')
    .action((code: string | undefined) => print(code === undefined ? ruleList() : pageOf(code)));
}
