import { type Agent, placeholderDescription } from '../../claude/agents/agent';
import { insert, replace } from '../../claude/changes';
import { bodyOf, isRead } from '../../claude/frontmatter/frontmatter';
import { textOf } from '../../claude/syntax/lines';
import { type Entry, entryOf, isNothing, itemsOf } from '../../claude/syntax/tree';
import { stringsOf } from '../../claude/syntax/words';
import { columnOf, replaceValue, setField } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { mayBeMisread } from '../conditions';
import { isProse } from '../keys/fields';
import { misspellingOf } from '../keys/unknown-keys';
import { type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { lostAtHash } from './cut-off-text';
import { inQuotes } from './mend-text';
import { exampleFile, firstLineOf, SKIPS } from './outcome';
import { isNumberOrSwitch, quoteFix, reportMisspelt, takesFields } from './required-field';
import { loadingFix } from './safety';
import { firstSentenceOf } from './suggestions';

function descriptionFromPrompt(agent: Agent): Fix[] {
  const { source } = agent;
  const sentence = firstSentenceOf(bodyOf(source));
  if (!sentence || !takesFields(agent)) return [];
  const edit = setField(source, 'description', sentence);
  return [unsafeFix("Describe it with the prompt's first sentence", source, edit)];
}

/** Makes text of what YAML has read as a number, a list or a map. */
function asText(agent: Agent, entry: Entry): Fix {
  const { source } = agent;
  const { keySpan, value } = entry;
  if (value.kind === 'scalar' || value.isFlow)
    return quoteFix(agent, entry, value.kind === 'scalar');
  if (columnOf(source.text, value.start) > columnOf(source.text, keySpan.start)) {
    const edit = insert(source.text.indexOf(':', keySpan.end) + 1, ' |-');
    return loadingFix('Make it a block of text', agent, [edit], true);
  }
  const items = stringsOf(value).length === itemsOf(value).length ? stringsOf(value) : [];
  const text = items.map((item) => item.value).join(' ') || textOf(source.text, value);
  return unsafeFix('Make it one text', source, replaceValue(source, entry, inQuotes(text)));
}

function reportWrongDescription(agent: Agent, entry: Entry, lead: string, report: Report): void {
  const { source } = agent;
  const { value } = entry;
  const severity = agent.fault ? 'error' : 'warning';
  const comment = isNothing(value) ? lostAtHash(source.text, entry) : undefined;
  if (comment) {
    const edit = replace(comment, inQuotes(textOf(source.text, comment)));
    report(comment, `${lead}, because \`#\` makes its description a comment. Put it in quotes.`, {
      severity,
      fixes: () => [unsafeFix('Put the value in quotes', source, edit)],
    });
  } else if (value.kind === 'scalar' && !isNumberOrSwitch(value)) {
    report(entry.keySpan, `${lead}, because its description is empty. Say when to use the agent.`, {
      severity,
      fixes: () => descriptionFromPrompt(agent),
    });
  } else {
    const kind = value.kind === 'scalar' ? `a ${typeof value.value}` : `a ${value.kind}`;
    report(value, `${lead}, because YAML reads its description as ${kind}. Write it as text.`, {
      severity,
      fixes: () => [asText(agent, entry)],
    });
  }
}

function lacksDescription({ fault, plugin, description, frontmatter }: Agent): boolean {
  if (!plugin) return fault === 'description';
  return isRead(frontmatter) && description === placeholderDescription(plugin);
}

export const invalidDescription: Rule = {
  code: 'invalid-description',
  severity: 'error',
  summary: 'The agent has no description, or one that is not text.',
  explanation: `Claude chooses an agent by its \`description\`, and Claude Code skips a file that has none. A plugin's agent loads with a placeholder, which gives Claude no reason to use it; that is a warning.

The fix corrects the key, turns the value into text, or starts you off with the first sentence of the prompt. The last is unsafe.`,
  examples: () => ({
    wrong: exampleFile('name: reviewer'),
    right: exampleFile('name: reviewer\ndescription: Reviews a change.'),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    if (!lacksDescription(agent)) return;
    const { fields, fault, description } = agent;
    const lead = fault ? SKIPS : `Claude sees this agent only as ${quoted(description)}`;
    const entry = entryOf(fields, 'description');
    const misspelt =
      misspellingOf(agent, 'description') ??
      fields.entries.find(({ key }) => isProse(key) && /^when/i.test(key));
    if (entry) {
      reportWrongDescription(agent, entry, lead, report);
      return;
    }
    if (misspelt) {
      reportMisspelt(agent, misspelt, 'description', lead, report);
      return;
    }
    report(
      entryOf(fields, 'name')?.keySpan ?? firstLineOf(agent),
      `${lead}, because it has no \`description\`. Add one that says when to use the agent.`,
      { severity: fault ? 'error' : 'warning', fixes: () => descriptionFromPrompt(agent) },
    );
  },
};
