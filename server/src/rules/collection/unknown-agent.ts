import { replace } from '../../claude/changes';
import { BUILT_IN_AGENTS, FORK_AGENT } from '../../claude/facts/built-in-agents';
import { frontmatterOf } from '../../claude/frontmatter/frontmatter';
import { pluginsOf } from '../../claude/plugins/plugins';
import { type Mention, mentionsIn, takesBareName } from '../../claude/references/mentions';
import { servesOtherProjects } from '../../claude/references/reach';
import { respell } from '../../claude/references/respell';
import { AGENT_PARAMETER, type SlotKind } from '../../claude/references/slots';
import type { Session } from '../../claude/session';
import { stringAt } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { hasSpecifiers, mayBeMisread } from '../conditions';
import { exampleAgent, type Fix, type Report, type Rule, type Severity, unsafeFix } from '../rule';
import { isKnown, isKnownNearby, likelyName, withPrefix } from './known-agents';

/** What follows from a name that no agent has. */
const OUTCOMES: Record<SlotKind, string> = {
  tools: 'this entry allows nothing',
  disallowedTools: 'this entry names none',
  main: 'Claude Code starts without a main agent, with all its tools',
  allow: 'this rule allows nothing',
  ask: 'this rule never asks',
  deny: 'this rule denies nothing',
  matcher: 'this hook does not run for it',
  fork: 'the skill runs in `general-purpose`, with all its tools',
};

interface Remedy {
  readonly advice: string;
  readonly fixes?: () => Fix[];
  /** The name is no agent's on any machine. */
  readonly isCertain?: boolean;
}

const isRule = ({ kind }: Mention): boolean => ['allow', 'ask', 'deny'].includes(kind);

function namesAnAgent(session: Session, mention: Mention): boolean {
  const { text, kind } = mention;
  if (isKnown(session, text)) return true;
  if (takesBareName(mention)) return withPrefix(session, text) !== undefined;
  const isSwitchedOff = kind !== 'tools' && BUILT_IN_AGENTS.some(({ name }) => name === text);
  return text === FORK_AGENT || isSwitchedOff;
}

/** Several names where one belongs, or without commas between them. */
function splitRemedy(session: Session, mention: Mention): Remedy | undefined {
  const { text, slot, kind } = mention;
  const names = text.split(/[\s,|]+/).filter(Boolean);
  if (names.length < 2 || !names.some((name) => isKnown(session, name))) return undefined;
  if (kind === 'tools') {
    const edit = replace(mention, names.join(', '));
    const fixes = (): Fix[] => [unsafeFix('Put commas between the names', slot.source, edit)];
    return { advice: 'Put commas between the names.', fixes };
  }
  if (!isRule(mention) || !slot.source.path.endsWith('.json')) return undefined;
  const prefix = slot.isParameter ? AGENT_PARAMETER : '';
  const rules = names.map((name) => JSON.stringify(`Agent(${prefix}${name})`)).join(', ');
  return {
    advice: 'Write one rule for each agent.',
    fixes: () => [
      unsafeFix('Write one rule for each agent', slot.source, replace(slot.node, rules)),
    ],
    isCertain: true,
  };
}

function globRemedy(mention: Mention): Remedy | undefined {
  const { text, kind, slot } = mention;
  if (!text.includes('*')) return undefined;
  if (kind !== 'deny') return { advice: 'A `*` is no wildcard here: write the names out.' };
  const rule = AGENT_PARAMETER + text;
  const title = `Change to ${quoted(`Agent(${rule})`)}`;
  return {
    advice: 'A `*` is a wildcard only after `subagent_type:`.',
    fixes: () => [unsafeFix(title, slot.source, replace(mention, rule))],
    isCertain: true,
  };
}

function spellingRemedy(session: Session, mention: Mention): Remedy | undefined {
  const name = likelyName(session, mention.text);
  if (name === undefined) return undefined;
  const fixes = (): Fix[] => {
    const edit = respell(mention, name);
    return edit ? [unsafeFix(`Change to ${quoted(name)}`, mention.slot.source, edit)] : [];
  };
  return { advice: `Did you mean ${quoted(name)}?`, fixes };
}

/** The plugin of a prefixed name, if it is not enabled here. */
function absentPlugin(session: Session, { text }: Mention): string | undefined {
  const prefix = /^[^:]+(?=:)/.exec(text)?.[0];
  return pluginsOf(session).some(({ name }) => name === prefix) ? undefined : prefix;
}

/** Without a likelier name, it may well be the agent of another machine or project. */
function stranger(session: Session, mention: Mention): { advice: string; severity: Severity } {
  const plugin = absentPlugin(session, mention);
  const advice = plugin
    ? `Enable the plugin ${quoted(plugin)}, or name an agent without that prefix.`
    : "Use the agent's `name`, or add the agent.";
  if (servesOtherProjects(session, mention.file)) return { advice, severity: 'hint' };
  return { advice, severity: plugin || isRule(mention) ? 'information' : 'warning' };
}

function check(session: Session, mention: Mention, report: Report): void {
  const { text, kind } = mention;
  if (namesAnAgent(session, mention) || isKnownNearby(session, text)) return;
  const problem = `No agent is named ${quoted(text)} here, so ${OUTCOMES[kind]}.`;
  const remedy =
    splitRemedy(session, mention) ?? globRemedy(mention) ?? spellingRemedy(session, mention);
  if (!remedy) {
    const { advice, severity } = stranger(session, mention);
    report(mention, `${problem} ${advice}`, { severity });
    return;
  }
  const severity = kind === 'deny' && remedy.isCertain ? 'error' : 'warning';
  report(mention, `${problem} ${remedy.advice}`, { severity, fixes: remedy.fixes });
}

export const unknownAgent: Rule = {
  code: 'unknown-agent',
  severity: 'error',
  summary: 'A tool list, setting, rule, matcher or skill names an agent that does not exist.',
  explanation: `Claude Code compares these names exactly with each agent's \`name\`, and says nothing of a miss. A deny rule then denies nothing, a hook never runs, and a session or forked skill gets every tool. A rule takes one name. A plugin's agent needs its prefix, as in \`kit:helper\`, except in the \`agent\` setting and in a skill.

The finding is an error for a deny rule that can match on no machine. It is milder where the agent may exist on another machine or in another project. The fixes are unsafe because they change which agents may run.`,
  examples: () => ({
    wrong: {
      '.claude/agents/reviewer.md': exampleAgent(''),
      '.claude/settings.json': '{ "permissions": { "deny": ["Agent(reviwer)"] } }\n',
    },
    right: {
      '.claude/agents/reviewer.md': exampleAgent(''),
      '.claude/settings.json': '{ "permissions": { "deny": ["Agent(reviewer)"] } }\n',
    },
  }),
  readsOthers: true,
  onlyIf: (agent) => hasSpecifiers(agent) || mayBeMisread(agent),
  agent({ session, source }, report) {
    for (const mention of mentionsIn({ kind: 'agent', source })) {
      if (mention.kind === 'tools') check(session, mention, report);
    }
  },
  settings(document, report) {
    for (const mention of mentionsIn(document)) {
      const { kind, slot } = mention;
      // Patterns, and `ask` rules that ask for no agent, have rules of their own.
      if (slot.matcher?.kind === 'pattern' || (kind === 'ask' && !slot.isParameter)) continue;
      check(document.session, mention, report);
    }
  },
  skill(document, report) {
    if (stringAt(frontmatterOf(document.source).fields, 'context') !== 'fork') return;
    for (const mention of mentionsIn(document)) {
      if (mention.kind === 'fork') check(document.session, mention, report);
    }
  },
};
