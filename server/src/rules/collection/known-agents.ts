// What is known of a name. Each answer is a plain value, so an edit to another agent that leaves
// it the same also leaves the findings that rest on it.
import { knownNames } from '../../claude/agents/collection';
import { derived, derivedByKey } from '../../claude/derived';
import { nearMiss } from '../../claude/near-miss';
import { isInside } from '../../claude/paths';
import type { Session } from '../../claude/session';
import { sessionsOf } from '../../claude/workspace/inventory';

export const isKnown = derivedByKey((session: Session, name) => knownNames(session).has(name));

const prefixedNames = derived((session: Session): readonly string[] =>
  [...knownNames(session)].filter((name) => name.includes(':')),
);

/** The full name of a plugin's agent that is written without its prefix. */
export const withPrefix = derivedByKey((session: Session, name): string | undefined =>
  prefixedNames(session).find((known) => known.endsWith(`:${name}`)),
);

/** The name that was most likely meant. */
export const likelyName = derivedByKey((session: Session, written): string | undefined => {
  const name = written.trim().replace(/^@(agent-)?|\.md$/g, '');
  if (name !== written && isKnown(session, name)) return name;
  return withPrefix(session, name) ?? nearMiss(name, knownNames(session));
});

/** The names in the packages below the session's folder, and in plugins under development. */
export const namesNearby = derived((session: Session): ReadonlySet<string> => {
  const { host, workspace, cwd } = session;
  const nearby = sessionsOf(workspace).filter((other) => isInside(host, cwd, other.cwd));
  return new Set(nearby.flatMap((other) => [...knownNames(other)]));
});

export const isKnownNearby = derivedByKey((session: Session, name) =>
  namesNearby(session).has(name),
);
