import { replace } from '../../claude/changes';
import { BUILT_IN_AGENTS, FORK_AGENT } from '../../claude/facts/built-in-agents';
import { knownNames } from '../../claude/agents/collection';
import { type Matcher, matching } from '../../claude/hooks/matcher';
import { type Mention, mentionsInSlot, slotsIn } from '../../claude/references/mentions';
import { servesOtherProjects } from '../../claude/references/reach';
import { respell } from '../../claude/references/respell';
import type { Slot } from '../../claude/references/slots';
import type { Session } from '../../claude/session';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { likelyName, namesNearby } from './known-agents';

const settingsWith = (matcher: string): string => `{
  "hooks": {
    "SubagentStop": [
      { "matcher": "${matcher}", "hooks": [{ "type": "command", "command": "echo done" }] }
    ]
  }
}
`;

function reportName(session: Session, mention: Mention, report: Report): void {
  const name = likelyName(session, mention.text);
  const edit = name === undefined ? undefined : respell(mention, name);
  const problem = `${quoted(mention.text)} matches no agent here, so this hook does not run for it.`;
  if (name === undefined || !edit) {
    const severity = servesOtherProjects(session, mention.file) ? 'hint' : undefined;
    report(mention, `${problem} Use the agent's \`name\`, or add the agent.`, { severity });
    return;
  }
  report(mention, `${problem} Did you mean ${quoted(name)}?`, {
    fixes: () => [unsafeFix(`Change to ${quoted(name)}`, mention.slot.source, edit)],
  });
}

function reportInvalid(slot: Slot, report: Report): void {
  const { source, node, text } = slot;
  const pattern = `^${text.replaceAll('*', '.*')}$`;
  const fixes = (): Fix[] =>
    /^[\w*:-]+$/.test(text)
      ? [unsafeFix(`Change to ${quoted(pattern)}`, source, replace(node, JSON.stringify(pattern)))]
      : [];
  const message =
    'This is no valid regular expression, so the hook never runs. For any text, write `.*`.';
  report(slot, message, { fixes });
}

function check(session: Session, slot: Slot, matcher: Matcher, report: Report): void {
  const mentions = mentionsInSlot(slot);
  const missesAmong = (names: Iterable<string>): readonly (Slot | Mention)[] | undefined => {
    const builtIn = BUILT_IN_AGENTS.map(({ name }) => name);
    const matched = matching(session.host, matcher, [...names, ...builtIn, FORK_AGENT]);
    if (matched?.length === 0 && mentions.length === 0) return [slot];
    return matched && mentions.filter(({ text }) => !matched.some((name) => name.includes(text)));
  };
  // The search for packages is slow, so it comes last.
  if (!missesAmong(knownNames(session))?.length) return;
  for (const miss of missesAmong(namesNearby(session)) ?? []) {
    if ('slot' in miss) reportName(session, miss, report);
    else {
      const severity = servesOtherProjects(session, slot.source.path) ? 'hint' : undefined;
      const message = `This pattern matches no agent's \`name\` here, so the hook never runs. It is a regular expression, and case counts.`;
      report(slot, message, { severity });
    }
  }
}

export const unmatchedAgentPattern: Rule = {
  code: 'unmatched-agent-pattern',
  severity: 'warning',
  summary: 'The regular expression of a SubagentStart or SubagentStop hook matches no agent.',
  explanation: `A matcher with any character but letters, digits, \`_\`, \`-\`, space, \`,\` and \`|\` is a regular expression, which Claude Code tests against the agent's \`name\`. If it is invalid or matches nothing, the hook never runs and nothing says so.

In personal and managed settings the finding is a hint, since the agent may be in another project.`,
  examples: () => ({
    wrong: {
      '.claude/agents/db-reader.md': exampleAgent('', 'db-reader'),
      '.claude/settings.json': settingsWith('*-reader'),
    },
    right: {
      '.claude/agents/db-reader.md': exampleAgent('', 'db-reader'),
      '.claude/settings.json': settingsWith('-reader$'),
    },
  }),
  readsOthers: true,
  settings(document, report) {
    for (const slot of slotsIn(document)) {
      const { matcher } = slot;
      if (matcher?.kind !== 'pattern') continue;
      if (matcher.pattern) check(document.session, slot, matcher, report);
      else reportInvalid(slot, report);
    }
  },
};
