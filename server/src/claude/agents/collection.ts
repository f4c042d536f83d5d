import { derived, derivedByKey } from '../derived';
import { BUILT_IN_AGENTS } from '../facts/built-in-agents';
import type { Session } from '../session';
import { agentDenials, denies, toolDenials } from '../settings/permissions';
import { settingOf, switchOf } from '../settings/settings';
import { flagOf } from '../settings/switches';
import { toolListsOf } from '../tools/lists';
import { type Agent, agentAt, builtInAgents, readAgent } from './agent';
import { filesOf, type Origin, originsOf } from './origins';

export type AgentStatus = 'active' | 'shadowed' | 'denied' | 'skipped';

export const agentsIn = derived((origin: Origin): readonly Agent[] => {
  const { files, misnamed } = filesOf(origin);
  return [...files, ...misnamed].flatMap((path) => agentAt(origin, path) ?? []);
});

function builtInsOnOffer(session: Session): readonly Agent[] {
  const hasOneShots = !switchOf(session, 'CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS');
  return builtInAgents(session).filter((agent, index) => {
    if (BUILT_IN_AGENTS[index]?.isOneShot) return hasOneShots;
    if (agent.name === 'claude') return !flagOf(session, 'disableAgentView');
    const { inherits, allowed } = toolListsOf(agent);
    return (
      inherits ||
      !allowed.every(({ tool }) => toolDenials(session).some((rule) => denies(rule, tool)))
    );
  });
}

/** Every agent that Claude Code considers, strongest origin first. */
export const agentsOf = derived((session: Session): readonly Agent[] => [
  ...originsOf(session).flatMap(agentsIn),
  ...builtInsOnOffer(session),
]);

/** The agents that load, by name, each name's winner first. */
const contendersOf = derived((session: Session): ReadonlyMap<string, readonly Agent[]> => {
  const contenders = new Map<string, Agent[]>();
  for (const agent of agentsOf(session)) {
    if (agent.fault) continue;
    const earlier = contenders.get(agent.name);
    if (!earlier) contenders.set(agent.name, [agent]);
    // Within one folder tree the file that is read last wins.
    else if (earlier[0]?.origin === agent.origin) earlier.unshift(agent);
    else earlier.push(agent);
  }
  return contenders;
});

/** The agent that answers to a name, even if a rule denies it. */
export const agentNamed = derivedByKey(
  (session: Session, name): Agent | undefined => contendersOf(session).get(name)?.[0],
);

/** The winner of each name. */
export const winnersOf = derived((session: Session): readonly Agent[] =>
  [...contendersOf(session).values()].flatMap(([winner]) => winner ?? []),
);

/** The main agent that the `agent` setting picks. A plugin's agent may go without its prefix. */
export const defaultAgentOf = derived((session: Session): Agent | undefined => {
  const wanted = settingOf(session, 'agent')?.value;
  if (typeof wanted !== 'string') return undefined;
  return (
    agentNamed(session, wanted) ??
    winnersOf(session).find(({ name }) => name.endsWith(`:${wanted}`))
  );
});

// Always the same empty list, so that an edit elsewhere leaves what depends on it standing.
const NONE: readonly Agent[] = [];

/** The other agents that load under this one's name, strongest first. */
export const rivalsOf = derived((agent: Agent): readonly Agent[] => {
  const named = contendersOf(agent.session).get(agent.name) ?? NONE;
  if (named.every((other) => other === agent)) return NONE;
  // A link to the same file is no rival.
  const realPath = ({ file }: Agent): string | undefined => file && agent.host.realPath(file);
  const rivals = named.filter((other) => other !== agent && realPath(other) !== realPath(agent));
  return rivals.length > 0 ? rivals : NONE;
});

/** The agent that takes this one's name from it, if any does. */
export function shadowOf(agent: Agent): Agent | undefined {
  const winner = agent.fault ? undefined : agentNamed(agent.session, agent.name);
  return winner?.source === agent.source ? undefined : winner;
}

/** Whether the tools of a main agent let it start the agent of this name. */
export function mayStart(main: Agent, name: string): boolean {
  const { inherits, allowed, removals } = toolListsOf(main);
  if (removals.some(({ tool }) => tool === 'Agent')) return false;
  if (inherits) return true;
  const entries = allowed.filter(({ tool }) => tool === 'Agent');
  const names = entries.flatMap(({ specifier }) => (specifier ? specifier.split(',') : []));
  return names.length > 0 ? names.some((each) => each.trim() === name) : entries.length > 0;
}

/** The default agent, if its tools do not let it start this one. */
export function keptOffBy({ session, name }: Agent): Agent | undefined {
  const main = defaultAgentOf(session);
  return main && main.name !== name && !mayStart(main, name) ? main : undefined;
}

export function statusOf(agent: Agent): AgentStatus {
  if (agent.fault) return 'skipped';
  if (shadowOf(agent)) return 'shadowed';
  const isDenied = agentDenials(agent.session, agent.name).length > 0 || keptOffBy(agent);
  return isDenied ? 'denied' : 'active';
}

/**
 * The names that other files may use without a finding. A file that does not load has its own
 * finding, and one that is being typed keeps the name that it was saved with.
 */
export const knownNames = derived((session: Session): ReadonlySet<string> => {
  const names = new Set<string>();
  for (const { name, fault, source, origin } of agentsOf(session)) {
    names.add(name);
    const saved = fault && source.isOpen ? session.host.readSaved(source.path) : undefined;
    if (saved) names.add(readAgent(origin, saved).name);
  }
  return names;
});
