import type { Agent } from '../../claude/agents/agent';
import { nameFaultOf } from '../../claude/agents/load-fault';
import { insert, replace } from '../../claude/changes';
import { CLAUDE_LIMITS } from '../../claude/facts/version';
import { bodyOf } from '../../claude/frontmatter/frontmatter';
import { textOf } from '../../claude/syntax/lines';
import { type Entry, entryOf, itemsOf, type Node, stringAt } from '../../claude/syntax/tree';
import { stringsOf } from '../../claude/syntax/words';
import { asLines, columnOf, replaceValue, setField } from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import { quoted } from '../../claude/wording';
import { isProse, valueSpan } from '../keys/fields';
import { misspellingOf } from '../keys/unknown-keys';
import { type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { lostAtHash } from './cut-off-text';
import { inQuotes } from './mend-yaml';
import { exampleFile, firstLineOf } from './outcome';
import { loadingFix } from './safety';
import { firstSentenceOf, nameFrom } from './suggestions';

const SKIPS = 'Claude Code skips this agent';

const NAME_FAULTS = {
  empty: 'is empty',
  colon: 'holds a colon',
  dash: 'starts with a dash',
  'too-long': `has over ${CLAUDE_LIMITS.nameLength} characters`,
};

const isNothing = (node: Node): boolean => node.kind === 'scalar' && node.value === null;
const isNumberOrSwitch = (node: Node): boolean =>
  node.kind === 'scalar' && ['number', 'boolean'].includes(typeof node.value);

/** Lines can be added only to a block of keys, or to frontmatter that is empty. */
const takesFields = ({ frontmatter: { root } }: Agent): boolean =>
  !root || isNothing(root) || (root.kind === 'map' && !root.isFlow);

function reportMisspelt(
  agent: Agent,
  entry: Entry,
  field: string,
  lead: string,
  report: Report,
): void {
  const isCertain = entry.key.toLowerCase() === field;
  report(
    entry.keySpan,
    `${lead}, because it does not read ${quoted(entry.key)}. Rename the key to \`${field}\`.`,
    {
      severity: agent.fault ? 'error' : 'warning',
      fixes: () => [
        loadingFix(`Rename to \`${field}\``, agent, [replace(entry.keySpan, field)], isCertain),
      ],
    },
  );
}

function quoteFix(agent: Agent, { value }: Entry, isCertain: boolean): Fix {
  const edit = replace(value, inQuotes(textOf(agent.source.text, value)));
  return loadingFix('Put the value in quotes', agent, [edit], isCertain);
}

function reportMissingName(agent: Agent, report: Report): void {
  const { source, fields, frontmatter } = agent;
  const name = nameFrom(agent);
  const indent = fields.entries[0] ? columnOf(source.text, fields.entries[0].keySpan.start) : 0;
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
  wrong: exampleFile('name: team:reviewer\ndescription: Reviews a change.'),
  right: exampleFile('name: team-reviewer\ndescription: Reviews a change.'),
  agentFile(agent, report) {
    if (agent.fault !== 'name') return;
    const entry = entryOf(agent.fields, 'name');
    const misspelt = misspellingOf(agent, 'name');
    if (entry) reportWrongName(agent, entry, report);
    else if (misspelt) reportMisspelt(agent, misspelt, 'name', SKIPS, report);
    else reportMissingName(agent, report);
  },
};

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
  const isRead = frontmatter.state === 'valid' || frontmatter.state === 'repaired';
  return isRead && description === `Agent from ${plugin.name} plugin`;
}

export const invalidDescription: Rule = {
  code: 'invalid-description',
  severity: 'error',
  summary: 'The agent has no description, or one that is not text.',
  explanation: `Claude chooses an agent by its \`description\`, and Claude Code skips a file that has none. A plugin's agent loads with a placeholder, which gives Claude no reason to use it; that is a warning.

The fix corrects the key, turns the value into text, or starts you off with the first sentence of the prompt. The last is unsafe.`,
  wrong: exampleFile('name: reviewer'),
  right: exampleFile('name: reviewer\ndescription: Reviews a change.'),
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
