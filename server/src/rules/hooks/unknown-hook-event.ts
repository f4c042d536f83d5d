import { misplacedGuards } from '../../claude/agents/misplaced-guard';
import { replace } from '../../claude/changes';
import { CLAUDE_CODE_VERSION } from '../../claude/facts/version';
import { nearMiss } from '../../claude/near-miss';
import { hookEvents } from '../../claude/schema/schema';
import { covers, entriesOf, type Entry, entryOf, itemsOf } from '../../claude/syntax/tree';
import { spanOfEntries } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { hasHooks } from '../conditions';
import { named } from '../groups';
import { type Report, type Rule, unsafeFix } from '../rule';
import { agentWithHook, hooksField, severityFor } from './own-hooks';

/** What other products, and guesses, call the events. */
const OTHER_NAMES: readonly [RegExp, string][] = [
  [/^(on)?(pre|before)tool(use|call|execution)?$/, 'PreToolUse'],
  [/^(on)?(post|after)tool(use|call|execution)?$/, 'PostToolUse'],
  [/^(onstop|agentstop|afteragent)$/, 'Stop'],
];

function meantEvent(key: string): string | undefined {
  const letters = key.toLowerCase().replace(/[^a-z]/g, '');
  return OTHER_NAMES.find(([name]) => name.test(letters))?.[1] ?? nearMiss(key, hookEvents.keys());
}

const PASCAL_CASE = /^([A-Z][a-z]+)+$/;

/** It is named and shaped as events are. */
const mayBeNewer = ({ key, value }: Entry): boolean =>
  PASCAL_CASE.test(key) && itemsOf(value).some((item) => entryOf(item, 'hooks'));

/** What a made-up event is most likely for, and how to get that. */
const PURPOSES: readonly [RegExp, string][] = [
  [
    /edit|write|bash|command/i,
    'To run a command around a tool call, use `PreToolUse` or `PostToolUse` with a matcher.',
  ],
  [
    /^(pre|before|(on.?)?start|init)/i,
    'To run a command at the start, use `SubagentStart` in a settings file.',
  ],
  [/^(post|after|on.?(end|finish|complete|success))/i, 'To run a command at the end, use `Stop`.'],
];

const adviceOn = (key: string): string | undefined =>
  PURPOSES.find(([words]) => words.test(key))?.[1];

/** Keys such as `pre` and `post` come from one wrong idea of `hooks`, and get one finding. */
function reportStrangers(entries: readonly Entry[], report: Report): void {
  const [first] = entries;
  if (!first) return;
  const keys = entries.map(({ key }) => key);
  const advice =
    [...new Set(keys.flatMap((key) => adviceOn(key) ?? []))].join(' ') ||
    'The keys of `hooks` are events, such as `PreToolUse` or `Stop`.';
  const outcome = keys.length > 1 ? 'these hooks never run' : 'this hook never runs';
  report(first.keySpan, `Claude Code has no event ${named(keys, 'or')}, so ${outcome}. ${advice}`, {
    severity: 'warning',
  });
}

export const unknownHookEvent: Rule = {
  code: 'unknown-hook-event',
  severity: 'error',
  summary: 'A key under `hooks` is no event of Claude Code.',
  explanation: `Claude Code loads the agent and drops whatever stands under an unknown event. Names are case-sensitive. A misspelt guard is an error, since the agent then runs unguarded.

A name that looks like an event, and is close to none, may come from a newer Claude Code. It is only pointed out.

The fix renames the event. It is unsafe because a command then starts to run.`,
  examples: () => ({
    wrong: agentWithHook({ event: 'preToolUse', matcher: 'Bash' }),
    right: agentWithHook(),
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    const hooks = hooksField(agent);
    if (!hooks) return;
    const misplaced = agent.fault ? misplacedGuards(agent.fields) : [];
    const strangers: Entry[] = [];
    for (const entry of entriesOf(hooks)) {
      const { key, keySpan } = entry;
      if (hookEvents.has(key)) continue;

      const around = key === 'matcher' ? hooks : spanOfEntries(entry);
      if (misplaced.some((guard) => covers(around, guard.keySpan.start))) continue;

      const meant = meantEvent(key);
      const outcome = `Claude Code has no event ${quoted(key)}, so this hook never runs.`;
      if (meant) {
        const fix = unsafeFix(`Change to \`${meant}\``, agent.source, replace(keySpan, meant));
        report(keySpan, `${outcome} Write \`${meant}\`.`, {
          severity: severityFor(meant),
          fixes: () => (entryOf(hooks, meant) ? [] : [fix]),
        });
      } else if (mayBeNewer(entry)) {
        const message = `Claude Code ${CLAUDE_CODE_VERSION} has no event ${quoted(key)}. Unless yours is newer, this hook never runs.`;
        report(keySpan, message, { severity: 'information' });
      } else strangers.push(entry);
    }
    reportStrangers(strangers, report);
  },
};
