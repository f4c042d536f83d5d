import type { Agent } from '../../claude/agents/agent';
import { misplacedGuards } from '../../claude/agents/misplaced-guard';
import { insert, replace } from '../../claude/changes';
import { nearMiss } from '../../claude/near-miss';
import { hookEvents } from '../../claude/schema/schema';
import { covers, entriesOf, type Entry, entryOf } from '../../claude/syntax/tree';
import { columnOf, indentRest, lineBreak, spanOfEntries } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Fix, type Rule, unsafeFix } from '../rule';
import { agentWithHook } from './own-hooks';

const holdsEvents = ({ key, value }: Entry): boolean =>
  key !== 'hooks' && entriesOf(value).some((inner) => hookEvents.has(inner.key));

const isMisspeltField = (field: Entry): boolean =>
  holdsEvents(field) && nearMiss(field.key, ['hooks']) !== undefined;

const isStrayEvent = ({ key, value }: Entry): boolean =>
  value.kind === 'list' && value.items.length > 0 && hookEvents.has(key);

function fixesFor({ source, fields }: Agent, field: Entry): Fix[] {
  const hooks = entryOf(fields, 'hooks');
  if (holdsEvents(field) && !hooks) {
    return [unsafeFix('Rename to `hooks`', source, replace(field.keySpan, 'hooks'))];
  }
  if (!hookEvents.has(field.key) || fields.isFlow) return [];
  // Right below `hooks`, the event only lacks its indentation.
  const follows = hooks && fields.entries[fields.entries.indexOf(hooks) + 1] === field;
  if (hooks && !follows) return [];
  const { start } = field.keySpan;
  const column = columnOf(source.text, start);
  const sibling = entriesOf(hooks?.value)[0];
  const by = sibling ? columnOf(source.text, sibling.keySpan.start) - column : 2;
  const lead = hooks ? ' '.repeat(by) : `hooks:${lineBreak(source, column + by)}`;
  const edits = [insert(start, lead), ...indentRest(source, spanOfEntries(field), by)];
  return [unsafeFix('Move under `hooks`', source, ...edits)];
}

function adviceOn({ key }: Entry): string {
  if (hookEvents.has(key)) return `Put \`${key}\` directly under the field \`hooks\`.`;
  return key === 'hooks'
    ? 'Put these handlers under an event, such as `PreToolUse`, in the field `hooks`.'
    : `Rename ${quoted(key)} to \`hooks\`.`;
}

export const misplacedHook: Rule = {
  code: 'misplaced-hook',
  severity: 'error',
  summary: 'A hook stands outside its place under `hooks`.',
  explanation: `Events belong directly under the field \`hooks\`. If Claude Code finds a guard such as \`PreToolUse\` anywhere else, or handlers under no event, it skips the agent rather than run it unguarded. Other misplaced events are ignored.

The fixes indent the event or rename the field. They are unsafe because a command then starts to run.`,
  examples: () => ({
    wrong: exampleAgent(
      'PreToolUse:\n  - matcher: Bash\n    hooks:\n      - type: command\n        command: check-call',
    ),
    right: agentWithHook(),
  }),
  agent(agent, report) {
    const { fields, fault, plugin } = agent;
    if (plugin) return;
    const guards = fault ? misplacedGuards(fields) : [];
    for (const field of fields.entries) {
      if (field.value.kind === 'scalar' && guards.length === 0) continue;
      const inside = guards.filter(({ keySpan }) => covers(spanOfEntries(field), keySpan.start));
      const isWhole = isMisspeltField(field) || isStrayEvent(field);
      const outcome = inside.length > 0 ? 'will not load this agent' : 'ignores these hooks';
      for (const entry of isWhole ? [field] : inside) {
        report(entry.keySpan, `Claude Code ${outcome}. ${adviceOn(entry)}`, {
          severity: inside.length > 0 ? 'error' : 'warning',
          fixes: () => fixesFor(agent, field),
        });
      }
    }
  },
};
