import { RULE_GROUPS, RULES } from '../../server/src/rules/all';
import { rulePage } from '../../server/src/rules/page';
import type { Rule } from '../../server/src/rules/rule';
import { formatted, type GeneratedFile } from './generated-file';

const INTRODUCTION = `# Rules

| Severity | Meaning |
| --- | --- |
| error | The agent does not load or launch, or a written restriction or guard does not hold |
| warning | It loads, but does otherwise than written, or only by luck |
| information, hint | It is right as written, and this is worth knowing |

The tables give the gravest severity of each rule; some cases are milder. [Configuration](../configuration.md) says how to change or silence one. \`subagent-lens explain CODE\` prints a rule's page.`;

const row = ({ code, severity, summary }: Rule): string =>
  `| [${code}](${code}.md) | ${severity} | ${summary.replaceAll('|', '\\|')} |`;

const section = ([title, rules]: [string, readonly Rule[]]): string =>
  [`## ${title}\n`, '| Rule | Severity | Finds |', '| --- | --- | --- |', ...rules.map(row)].join(
    '\n',
  );

/** The pages skip the formatter, which would mend their wrong examples. */
export async function rulePages(): Promise<GeneratedFile[]> {
  const index = [INTRODUCTION, ...Object.entries(RULE_GROUPS).map(section)].join('\n\n');
  return [
    await formatted('docs/rules/README.md', index),
    ...RULES.map((rule) => ({ path: `docs/rules/${rule.code}.md`, text: rulePage(rule) })),
  ];
}
