import type { Agent } from '../agents/agent';
import { agentNamed, agentsOf, winnersOf } from '../agents/collection';
import { derived, derivedByKey } from '../derived';
import { pluginHookFiles } from '../hooks/applying';
import { pluginsOf } from '../plugins/plugins';
import type { Session } from '../session';
import { settingsLocations } from '../settings/settings';
import { skillsOf } from '../skills';
import { sessionsOf } from '../workspace/inventory';
import { type Mention, type Mentioner, mentionsInSlot, slotsIn, takesBareName } from './mentions';
import type { Slot } from './slots';

/** The session's files that may name agents. Settings that do not parse are among them. */
function mentionersOf(session: Session): Mentioner[] {
  const { host } = session;
  const settings = [
    ...settingsLocations(session).flatMap(({ path }) => host.read(path) ?? []),
    // A plugin's hooks have the form of those in settings.
    ...pluginsOf(session).flatMap((plugin) => pluginHookFiles(host, plugin)),
  ];
  return [
    ...agentsOf(session).map(({ source }): Mentioner => ({ kind: 'agent', source })),
    ...settings.map((source): Mentioner => ({ kind: 'settings', source })),
    ...skillsOf(session).map(({ source }): Mentioner => ({ kind: 'skill', source })),
  ];
}

export const slotsOf = derived((session: Session): readonly Slot[] =>
  mentionersOf(session).flatMap(slotsIn),
);

/** The agent of a plugin that answers to a name without its prefix. */
const agentEndingIn = derivedByKey((session: Session, name): Agent | undefined =>
  winnersOf(session).find((agent) => agent.name.endsWith(`:${name}`)),
);

const skippedAgents = derived((session: Session): readonly Agent[] =>
  agentsOf(session).filter(({ fault }) => fault),
);

/** The agent that a mention stands for. Failing one that loads, a file of that name that does not. */
export function agentMeant(session: Session, mention: Mention): Agent | undefined {
  return (
    agentNamed(session, mention.text) ??
    (takesBareName(mention) ? agentEndingIn(session, mention.text) : undefined) ??
    skippedAgents(session).find(({ name }) => name === mention.text)
  );
}

const referencesByAgent = derived((session: Session): ReadonlyMap<Agent, readonly Mention[]> => {
  const references = new Map<Agent, Mention[]>();
  for (const mention of slotsOf(session).flatMap(mentionsInSlot)) {
    const agent = agentMeant(session, mention);
    if (!agent) continue;
    const earlier = references.get(agent);
    if (earlier) earlier.push(mention);
    else references.set(agent, [mention]);
  }
  return references;
});

/** The mentions of an agent in its own session. A shadowed one has none: they mean the winner. */
export function referencesTo(agent: Agent): readonly Mention[] {
  return referencesByAgent(agent.session).get(agent) ?? [];
}

/** The agent as each session of the workspace reads it. This waits for the search for packages. */
export function readingsOf(agent: Agent): Agent[] {
  const sessions = new Set([agent.session, ...sessionsOf(agent.session.workspace)]);
  return [...sessions].flatMap((session) =>
    agentsOf(session).filter(({ source }) => source.path === agent.source.path),
  );
}

/** As `referencesTo`, with those in the workspace's other packages and plugins. */
export function allReferencesTo(agent: Agent): Mention[] {
  const mentions = readingsOf(agent).flatMap(referencesTo);
  return [...new Map(mentions.map((each) => [`${each.start} ${each.file}`, each])).values()];
}
