import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import type { TextEdit } from '../../claude/changes';
import { setList } from '../../claude/syntax/list-edits';
import { entriesOf, type Entry, isNothing, nodeAt } from '../../claude/syntax/tree';
import { listWords } from '../../claude/syntax/words';
import { capabilitiesOf } from '../../claude/tools/capabilities';
import { listed, quoted } from '../../claude/wording';
import { exampleAgent, type Report, type Rule, unsafeFix } from '../rule';
import { hasUnknownKeys, unknownKeysOf } from './unknown-keys';

// Each is matched against a key's words, in lower case with spaces between them.
const READ_ONLY = /^(is )?read ?only$/;
const ACCESS =
  /\b((dis)?allow(ed(?! by)|list)?|deny(list)?|denied|forbid(den)?|blocked(?! by)|blocklist|restrict(ed|ions?)?|(white|black)list|permissions?|sandbox(ed)?|read ?only)\b/;
const POWER = /^(can )?(write|edit|execute|bash|shell|network|internet|(\w+ )?access)$/;
const CAN_WRITE = /^(can )?(write|edit)$/;
const ACCESS_MODE = /^(mode|(\w+ )?access)$/;
const LIMIT = /\b(max (budget|cost|tokens|time|execution|duration|runtime)|timeout|budget)\b/;
const WORD_BREAK = /(?<=[a-z])(?=[A-Z])|[_-]/g;

const wordsOf = (key: string): string => key.replace(WORD_BREAK, ' ').toLowerCase();

/** As in `readonly: true`, `access: read-only` or `can_write: false`. */
function saysReadOnly({ key, value }: Entry): boolean {
  const words = wordsOf(key);
  if (value.kind !== 'scalar') return READ_ONLY.test(words);
  if (READ_ONLY.test(words)) return value.value !== false && value.value !== null;
  if (CAN_WRITE.test(words)) return value.value === false;
  return ACCESS_MODE.test(words) && READ_ONLY.test(wordsOf(String(value.value)));
}

/** As in `network: false` or `file_access: none`. */
const withholds = ({ key, value }: Entry): boolean =>
  value.kind === 'scalar' &&
  /^(false|none|deny)$/.test(String(value.value)) &&
  POWER.test(wordsOf(key));

function restrictionKind({ key, value }: Entry): 'access' | 'limit' | undefined {
  const words = wordsOf(key);

  // `readonly: false` and `allow_edits: true` hold nothing back.
  const isPermissive = value.kind === 'scalar' && value.value === /^allow(ed)?\b/.test(words);
  if (isNothing(value) || isPermissive) return undefined;
  if (ACCESS.test(words)) return 'access';
  return LIMIT.test(words) ? 'limit' : undefined;
}

/** Takes the tools out of `tools` where that lists them all, and else disallows them. */
function withoutTools({ source, fields }: Agent, tools: readonly string[]): TextEdit[] {
  const namesIn = (field: string): string[] =>
    listWords(source.text, nodeAt(fields, field)).map(({ text }) => text);
  const allowed = namesIn('tools');
  if (!nodeAt(fields, 'memory') && tools.every((tool) => allowed.includes(tool))) {
    return setList(
      source,
      'tools',
      allowed.filter((tool) => !tools.includes(tool)),
    );
  }
  return setList(source, 'disallowedTools', [...namesIn('disallowedTools'), ...tools]);
}

function reportReadOnly(agent: Agent, entry: Entry, report: Report): void {
  const { write } = capabilitiesOf(agent, judgedMode(agent));
  if (write.length === 0) return;
  report(
    entry.keySpan,
    `Claude Code ignores ${quoted(entry.key)}, so the agent still gets ${listed(write)}. Restrict it with \`tools\` or \`disallowedTools\`.`,
    {
      fixes: () => [
        unsafeFix(`Take away ${listed(write)}`, agent.source, ...withoutTools(agent, write)),
      ],
    },
  );
}

function reportSwitchedOff({ name }: Agent, entry: Entry, report: Report): void {
  report(
    entry.keySpan,
    `Claude Code ignores ${quoted(entry.key)}, so the agent is still on offer. Deny ${quoted(`Agent(${name})`)} in the settings, or move the file.`,
  );
}

const isSwitchedOff = ({ key, value }: Entry): boolean =>
  value.kind === 'scalar' &&
  (value.value === true ? /^disabled?$/.test(key) : value.value === false && key === 'enabled');

function reportCustom(agent: Agent, top: Entry, report: Report): void {
  if (saysReadOnly(top)) return reportReadOnly(agent, top, report);
  const entry = withholds(top) ? top : [top, ...entriesOf(top.value)].find(restrictionKind);
  if (!entry) return;
  const isAccess = restrictionKind(entry) !== 'limit';
  const advice = isAccess
    ? 'Restrict the agent with `tools`, `disallowedTools`, a hook or `permissions.deny` in the settings.'
    : 'The limit that an agent can have is `maxTurns`.';
  const what = entry === top ? 'it' : quoted(entry.key);
  report(
    entry.keySpan,
    `Claude Code ignores ${quoted(top.key)}, so ${what} limits nothing. ${advice}`,
    { severity: isAccess && entry === top ? 'error' : 'warning' },
  );
}

export const ignoredRestriction: Rule = {
  code: 'ignored-restriction',
  severity: 'error',
  summary: 'A key reads like a restriction, but Claude Code does not know it.',
  explanation: `Keys such as \`readonly\`, \`permissions\`, \`allowed_paths\` and \`timeout\` look as if they held the agent back. Claude Code drops them, and the model never sees them. Use \`tools\`, \`disallowedTools\`, \`maxTurns\`, a \`PreToolUse\` hook or \`permissions.deny\` in the settings. If a program of your own enforces the key, switch this rule off.

For \`readonly\`, the fix takes away the tools that edit files. A shell can still write.`,
  examples: () => ({
    wrong: exampleAgent('readonly: true'),
    right: exampleAgent('tools: Read, Grep, Glob'),
  }),
  onlyIf: hasUnknownKeys,
  agent(agent, report) {
    for (const { kind, entry } of unknownKeysOf(agent)) {
      if (kind !== 'custom') continue;
      if (isSwitchedOff(entry)) reportSwitchedOff(agent, entry, report);
      else reportCustom(agent, entry, report);
    }
  },
};
