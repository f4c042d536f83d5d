import type { Agent } from '../../claude/agents/agent';
import { replace, type TextEdit } from '../../claude/changes';
import { TOOLS } from '../../claude/facts/tools';
import { nearMiss } from '../../claude/near-miss';
import { textOf } from '../../claude/syntax/lines';
import { removeItems, setList } from '../../claude/syntax/list-edits';
import {
  entriesOf,
  type Entry,
  entryOf,
  isNothing,
  isText,
  type ListNode,
  type Node,
  plainValue,
} from '../../claude/syntax/tree';
import { stringsOf } from '../../claude/syntax/words';
import { removeEntry } from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import { editFix } from '../fixes';
import { exampleAgent, type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { checkPunctuation } from './misread-entries';

const LISTS = {
  tools: { lost: 'the agent gets no tool from it', severity: 'warning' },
  disallowedTools: { lost: 'it removes no tool', severity: 'error' },
  skills: { lost: 'it preloads no skill', severity: 'warning' },
} as const;

type ListField = keyof typeof LISTS;

/** Other products switch tools on and off in a map, such as `write: false`. */
function mapFixes({ source, fields }: Agent, field: ListField, { keySpan, value }: Entry): Fix[] {
  const namesWhere = (isOff: boolean): string[] =>
    entriesOf(value)
      .filter((entry) => (plainValue(entry.value) === false) === isOff)
      .map(({ key }) => (field === 'skills' ? key : (nearMiss(key, TOOLS.keys()) ?? key)));
  const [on, off] = [namesWhere(false), namesWhere(true)];
  if (on.length > 0) return [unsafeFix('Write a list', source, ...setList(source, field, on))];
  if (field !== 'tools' || off.length === 0 || entryOf(fields, 'disallowedTools')) return [];
  const edits = [replace(keySpan, 'disallowedTools'), ...setList(source, field, off)];
  return [unsafeFix('Write `disallowedTools`', source, ...edits)];
}

function shapeFixes(agent: Agent, field: ListField, entry: Entry): Fix[] {
  const { source } = agent;
  if (entry.value.kind === 'map') return mapFixes(agent, field, entry);
  const value = plainValue(entry.value);
  if (value === false) return [unsafeFix('Write `[]`', source, ...setList(source, field, []))];
  if (value !== true || field !== 'tools') return [];
  return [unsafeFix('Remove `tools`, to give all tools', source, removeEntry(source, entry))];
}

function mendItem({ source: { text } }: Agent, list: ListNode, item: Node): TextEdit[] {
  if (item.kind === 'scalar') return [replace(item, yamlString(textOf(text, item)))];
  if (item.kind === 'list') {
    const names = stringsOf(item).map(({ value }) => value);
    if (names.length === 0 || !item.isFlow) return [];
    return [replace(item, yamlString(names.join(', '), 'plain', list.isFlow))];
  }
  const [entry, ...more] = item.entries;
  const written = textOf(text, item).trimEnd();
  if (!entry || more.length > 0 || list.isFlow || /[\n(]/.test(written)) return [];
  if (plainValue(entry.value) === false) return removeItems(text, list, [item]);
  const note = textOf(text, entry.value).trim();
  const span = { start: item.start, end: item.start + written.length };
  if (entry.key === 'name') return [replace(span, note)];
  return [replace(span, `${yamlString(entry.key)}${note && ` # ${note}`}`)];
}

function checkShape(agent: Agent, report: Report, field: ListField): void {
  const entry = entryOf(agent.fields, field);
  if (!entry || isText(entry.value) || isNothing(entry.value)) return;
  const { value } = entry;
  const { lost, severity } = LISTS[field];
  if (value.kind === 'map' && value.entries.length === 0 && field !== 'tools') return;
  if (value.kind !== 'list') {
    const message = `\`${field}\` is no list of names, so ${lost}. Write the names with commas between them.`;
    report(value, message, { severity, fixes: () => shapeFixes(agent, field, entry) });
    return;
  }
  for (const item of value.items.filter((each) => !isText(each) && !isNothing(each))) {
    const cause = item.kind === 'map' ? 'The colon makes this item a map' : 'This item is not text';
    report(item, `${cause}, so Claude Code drops it and ${lost}. Write the name alone.`, {
      severity,
      fixes: () => editFix('Write the name alone', agent.source, mendItem(agent, value, item)),
    });
  }
}

export const malformedList: Rule = {
  code: 'malformed-list',
  severity: 'error',
  summary: '`tools`, `disallowedTools` or `skills` is not written as a list of names.',
  explanation: `These fields take names with commas or spaces between them, or a YAML list of such text. Claude Code reads any other value, such as a map, as an empty list, and drops each item that is not text. Semicolons, line breaks and brackets inside quotes become part of a name, and in \`[…]\` YAML cuts \`Agent(a, b)\` in two unless it is in quotes.

The fix writes the names as a list. It is unsafe because they then take effect.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read; Grep'),
    right: exampleAgent('tools: Read, Grep'),
  }),
  agent(agent, report) {
    for (const field of Object.keys(LISTS) as ListField[]) checkShape(agent, report, field);
    checkPunctuation(agent, report);
  },
};
