import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { lineAround } from '../../claude/syntax/lines';
import type { Entry, Span } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { isProse } from '../keys/fields';
import { type Report, type Rule, unsafeFix } from '../rule';
import { inQuotes, QUOTE_WHOLE } from './mend-text';
import { mendOf } from './mend-yaml';
import { exampleFile } from './outcome';
import { keyOf, sectionsOf } from './outline';

const HASH_AS_TEXT = /^([ \t]+)(#(?:\S| \d).*)/;

/** The end of a line that YAML takes for a comment, though it reads as text: `#urgent`, `# 12`. */
export function lostAtHash(text: string, { keySpan, value }: Entry): Span | undefined {
  if (value.kind !== 'scalar' || value.style !== 'plain') return undefined;
  const from = value.end > value.start ? value.end : keySpan.end + 1;
  const [, gap, lost] = HASH_AS_TEXT.exec(text.slice(from, lineAround(text, from).end)) ?? [];
  if (!gap || !lost) return undefined;
  return { start: from + gap.length, end: from + gap.length + lost.trimEnd().length };
}

function reportHash({ source }: Agent, entry: Entry, report: Report): void {
  const { key, value } = entry;
  const lost = lostAtHash(source.text, entry);
  if (!lost || value.kind !== 'scalar' || typeof value.value !== 'string') return;
  const whole = inQuotes(value.value + source.text.slice(value.end, lost.end));
  const edit = replace({ start: value.start, end: lost.end }, whole);
  report(
    lost,
    `Claude Code cuts ${quoted(key)} off here, because a space and \`#\` start a comment. ${QUOTE_WHOLE}.`,
    { fixes: () => [unsafeFix(QUOTE_WHOLE, source, edit)] },
  );
}

const TAG_OR_ANCHOR = /^(:\s+)(!(?!!)\S*|&\S+) +$/;

/** YAML takes a first word such as `!important` for a tag, and `&more` for an anchor. */
function reportFirstWord({ source }: Agent, { key, keySpan, value }: Entry, report: Report): void {
  if (value.kind !== 'scalar' || value.style !== 'plain' || typeof value.value !== 'string') return;
  const lead = source.text.slice(keySpan.end, value.start);
  const [, colon, word] = TAG_OR_ANCHOR.exec(lead) ?? [];
  if (!colon || !word) return;
  if (word.startsWith('&') && source.text.includes(`*${word.slice(1)}`)) return;
  const start = keySpan.end + colon.length;
  const rest = lostAtHash(source.text, { key, keySpan, value });
  const end = rest?.end ?? value.end;
  const whole = lead.slice(colon.length) + value.value + source.text.slice(value.end, end);
  const edit = replace({ start, end }, inQuotes(whole));
  report(
    { start, end: start + word.length },
    `Claude Code drops ${quoted(word)} from ${quoted(key)}, because YAML gives the \`${word.charAt(0)}\` a meaning. ${QUOTE_WHOLE}.`,
    { fixes: () => [unsafeFix(QUOTE_WHOLE, source, edit)] },
  );
}

const EXAMPLE_KEYS = ['assistant', 'Assistant', 'Examples'];

/** Examples that are not indented can be valid YAML, in which `user` and `assistant` are keys. */
function reportExamples({ source, frontmatter, fields, fault }: Agent, report: Report): void {
  if (!fields.entries.some(({ key }) => EXAMPLE_KEYS.includes(key))) return;
  const section = sectionsOf(source.text, frontmatter.yaml).find(
    ({ key }) => key === 'description',
  );
  const line = section?.rest.find(keyOf);
  if (!section || !line) return;
  const mend = mendOf(source.text, section);
  report(
    line,
    'Claude Code cuts `description` off here, because YAML takes the lines that follow for keys. Make it an indented block under `|-`.',
    {
      isSoleCause: frontmatter.state === 'repaired' && !fault,
      fixes: () => (mend ? [unsafeFix(mend.remedy, source, ...mend.edits)] : []),
    },
  );
}

export const cutOffText: Rule = {
  code: 'cut-off-text',
  severity: 'warning',
  summary: 'A part of a description never reaches the model.',
  explanation: `Without quotes, a space followed by \`#\` starts a YAML comment, so the text ends there. A first word that starts with \`!\` or \`&\` is dropped. Examples that are not indented are lost too: YAML reads \`user:\` and \`assistant:\` as keys of their own. A comment written as \`# words\` is not reported.

The fix puts the text in quotes or in a block. It is unsafe because it changes what the model reads.`,
  examples: () => ({
    wrong: exampleFile('name: triage\ndescription: Sorts bugs tagged #urgent or worse'),
    right: exampleFile('name: triage\ndescription: "Sorts bugs tagged #urgent or worse"'),
  }),
  agent(agent, report) {
    for (const entry of agent.fields.entries) {
      if (!isProse(entry.key)) continue;
      reportFirstWord(agent, entry, report);
      reportHash(agent, entry, report);
    }
    reportExamples(agent, report);
  },
};
