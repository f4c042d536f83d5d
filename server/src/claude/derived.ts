import type { Host } from './host';

interface Hosted {
  readonly host: Host;
}

/** Makes a function compute once for each subject, and again only after an input has changed. */
export function derived<Subject extends Hosted, Result>(
  compute: (subject: Subject) => Result,
): (subject: Subject) => Result {
  return (subject) => subject.host.remember(subject, compute);
}

/** Gives the same object for the same owner and key, so that it can be the subject of `derived`. */
export function interned<Owner extends object, Value>(
  create: (owner: Owner, key: string) => Value,
): (owner: Owner, key: string) => Value {
  const owners = new WeakMap<Owner, Map<string, Value>>();
  return (owner, key) => {
    let values = owners.get(owner);
    if (!values) owners.set(owner, (values = new Map<string, Value>()));
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = create(owner, key)));
    return value;
  };
}

/** As `derived`, for a function of a subject and a string. */
export function derivedByKey<Owner extends Hosted, Result>(
  compute: (owner: Owner, key: string) => Result,
): (owner: Owner, key: string) => Result {
  const slotOf = interned((owner: Owner, key) => ({ owner, key }));
  const computeSlot = (slot: ReturnType<typeof slotOf>): Result => compute(slot.owner, slot.key);
  return (owner, key) => owner.host.remember(slotOf(owner, key), computeSlot);
}

/** As `derived`, for what follows from an immutable object alone, such as a file's parse. */
export function cached<Subject extends object, Result extends object>(
  compute: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const results = new WeakMap<Subject, Result>();
  return (subject) => {
    let result = results.get(subject);
    if (!result) results.set(subject, (result = compute(subject)));
    return result;
  };
}
