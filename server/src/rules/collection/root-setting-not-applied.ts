import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { eventFacts, RUN_EVENTS } from '../../claude/hooks/events';
import { describeHandler, type HookHandler, settingsHooks } from '../../claude/hooks/hooks';
import { matching, matchingTools } from '../../claude/hooks/matcher';
import { isInside, isSamePath } from '../../claude/paths';
import { nameSpanOf } from '../../claude/references/name';
import { repositoryRoot, type Session } from '../../claude/session';
import { denyRules } from '../../claude/settings/permissions';
import { placeOfSetting, settingsFiles } from '../../claude/settings/settings';
import { type Place, placeOf } from '../../claude/syntax/tree';
import { gets, grantedTools } from '../../claude/tools/resolve';
import { counted, listed } from '../../claude/wording';
import { sessionAt } from '../../claude/workspace/sessions';
import { exampleAgent, type Rule } from '../rule';

const DENIES_BASH = '{ "permissions": { "deny": ["Bash(git push *)"] } }\n';
const PACKAGE = {
  '.claude/settings.json': DENIES_BASH,
  'api/.claude/agents/reviewer.md': exampleAgent('tools: Read, Bash'),
};

function missedRules(agent: Agent, root: Session): Place[] {
  const inForce = new Set(denyRules(agent.session).map(({ value }) => value));
  return denyRules(root)
    .filter(
      ({ value, tool, specifier }) =>
        !inForce.has(value) &&
        ((tool === 'Agent' && specifier === agent.name) || gets(agent, judgedMode(agent), tool)),
    )
    .flatMap((rule) => placeOfSetting(rule) ?? []);
}

const handlersOf = (session: Session): HookHandler[] =>
  settingsFiles(session)
    .flatMap(({ source }) => settingsHooks(source))
    .filter(({ event }) => RUN_EVENTS.includes(event))
    .flatMap(({ handlers }) => handlers);

function wouldRun(agent: Agent, { group: { event, matcher } }: HookHandler): boolean {
  const matched =
    eventFacts(event)?.matches === 'agent'
      ? matching(agent.host, matcher, [agent.name])
      : matchingTools(agent.host, matcher, grantedTools(agent, judgedMode(agent)));
  return Boolean(matched?.length);
}

function missedHooks(agent: Agent, root: Session): Place[] {
  // A package reaches the same script by another path, so only the file's name is compared.
  const identify = (handler: HookHandler): string =>
    `${handler.group.event} ${describeHandler(handler).replace(/^.*\//s, '')}`;
  const inForce = new Set(handlersOf(agent.session).map(identify));
  return handlersOf(root)
    .filter((handler) => !inForce.has(identify(handler)) && wouldRun(agent, handler))
    .map(({ group, node }) => placeOf(group.source.path, node));
}

export const rootSettingNotApplied: Rule = {
  code: 'root-setting-not-applied',
  severity: 'hint',
  summary: "A deny rule or hook at the repository's root does not hold for a package's agent.",
  explanation: `Claude Code reads \`.claude/settings.json\` only from the folder that it starts in. A package's agents load when it starts in that package, and then the shared settings at the repository's root are not read.

Repeat the rules and hooks that matter in the package's own \`.claude/settings.json\`.`,
  examples: () => ({
    wrong: PACKAGE,
    right: { ...PACKAGE, 'api/.claude/settings.json': DENIES_BASH },
  }),
  agent(agent, report) {
    const { host, session, scope, origin } = agent;
    const top = repositoryRoot(session);
    if (scope !== 'project' || top === undefined || isSamePath(host, top, session.cwd)) return;
    if (agent.fault || isInside(host, host.path.join(top, '.claude'), origin.folder)) return;
    const root = sessionAt(session.workspace, top);
    const [rules, hooks] = [missedRules(agent, root), missedHooks(agent, root)];
    const missed = listed([
      ...(rules.length > 0 ? [counted(rules.length, 'deny rule')] : []),
      ...(hooks.length > 0 ? [counted(hooks.length, 'hook')] : []),
    ]);
    if (!missed) return;
    report(
      nameSpanOf(agent),
      `Started in this package, Claude Code does not read the settings at the repository's root, so this agent runs without ${missed}. Repeat what matters in the package's \`.claude/settings.json\`.`,
      {
        related: [...rules, ...hooks].map((place) => ({ place, message: 'This does not apply.' })),
      },
    );
  },
};
