import type { Agent } from '../../claude/agents/agent';
import { NAME_FAULTS, nameFaultOf } from '../../claude/agents/load-fault';
import { insert } from '../../claude/changes';
import { CLAUDE_LIMITS } from '../../claude/facts/version';
import { textOf } from '../../claude/syntax/lines';
import { type Entry, entryOf, isNothing, stringAt } from '../../claude/syntax/tree';
import { asLines, keyColumnOf, setField } from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import { quoted } from '../../claude/wording';
import { mayBeMisread } from '../conditions';
import { valueSpan } from '../keys/fields';
import { misspellingOf } from '../keys/unknown-keys';
import { type Report, type Rule, unsafeFix } from '../rule';
import { exampleFile, firstLineOf, SKIPS } from './outcome';
import { isNumberOrSwitch, quoteFix, reportMisspelt, takesFields } from './required-field';
import { nameFrom } from './suggestions';

function reportMissingName(agent: Agent, report: Report): void {
  const { source, fields, frontmatter } = agent;
  const name = nameFrom(agent);
  const indent = keyColumnOf(source.text, fields);
  const edit = insert(frontmatter.yaml.start, asLines(source, `name: ${yamlString(name)}`, indent));
  report(firstLineOf(agent), `${SKIPS}, because it has no \`name\`. Add one.`, {
    fixes: () => (takesFields(agent) ? [unsafeFix(`Name it ${quoted(name)}`, source, edit)] : []),
  });
}

function reportWrongName(agent: Agent, entry: Entry, report: Report): void {
  const { source, fields } = agent;
  const written = stringAt(fields, 'name');
  const name = nameFrom(agent, written);
  const isText = written !== undefined || isNothing(entry.value);
  const problem = isText
    ? NAME_FAULTS[nameFaultOf(written ?? '') ?? 'empty']
    : 'is not text to YAML';
  const needsQuotes =
    isNumberOrSwitch(entry.value) && !nameFaultOf(textOf(source.text, entry.value));
  const advice = needsQuotes ? 'Put it in quotes.' : `Write a name such as ${quoted(name)}.`;
  report(valueSpan(entry), `${SKIPS}, because its name ${problem}. ${advice}`, {
    fixes: () => [
      needsQuotes
        ? quoteFix(agent, entry, true)
        : unsafeFix(`Name it ${quoted(name)}`, source, setField(source, 'name', name)),
    ],
  });
}

export const invalidName: Rule = {
  code: 'invalid-name',
  severity: 'error',
  summary: 'The agent has no name, or one that Claude Code does not accept.',
  explanation: `Outside plugins an agent needs a \`name\`: the file's own name does not count. It must be text of at most ${CLAUDE_LIMITS.nameLength} characters, with no colon and no dash at its start. YAML reads \`123\` and \`true\` as a number and a switch, so these need quotes.

The fix corrects the key, adds quotes, or makes a name from what is written or from the file's name. A new name is unsafe.`,
  examples: () => ({
    wrong: exampleFile('name: team:reviewer\ndescription: Reviews a change.'),
    right: exampleFile('name: team-reviewer\ndescription: Reviews a change.'),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    if (agent.fault !== 'name') return;
    const entry = entryOf(agent.fields, 'name');
    const misspelt = misspellingOf(agent, 'name');
    if (entry) reportWrongName(agent, entry, report);
    else if (misspelt) reportMisspelt(agent, misspelt, 'name', SKIPS, report);
    else reportMissingName(agent, report);
  },
};
