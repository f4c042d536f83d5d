import type { Agent } from '../../claude/agents/agent';
import { cached, interned } from '../../claude/derived';
import { MODEL_ALIASES } from '../../claude/facts/models';
import { INHERIT } from '../../claude/model';
import type { Session } from '../../claude/session';
import { entriesOf, type Entry, entryOf, plainValue } from '../../claude/syntax/tree';
import { wordOf } from '../../claude/syntax/words';
import { fieldMeantBy, fieldNamedBy, isField, suitsField } from './fields';
import { type ForeignKey, foreignKeyOf } from './foreign-keys';

/** A top-level key that Claude Code drops. It is of one kind, so that it gets one finding. */
export type UnknownKey = { readonly entry: Entry } & (
  | { readonly kind: 'misspelt'; readonly field: string }
  | ({ readonly kind: 'foreign' } & ForeignKey)
  | { readonly kind: 'custom' }
);

const namesModel = ({ value }: Entry): boolean =>
  [...MODEL_ALIASES.keys(), INHERIT].some((alias) =>
    wordOf(value)?.text.toLowerCase().includes(alias),
  );

/** The agents of a session tend to share their keys, so each is searched for once. */
const readKey = interned((_: Session, key) => ({ field: fieldMeantBy(key) }));

/** `modes` is one letter from `model`, so a typo counts only where the field would make sense. */
function misspeltField({ session, fields }: Agent, entry: Entry): string | undefined {
  if (entry.key === 'mode' && suitsField('permissionMode', plainValue(entry.value)))
    return 'permissionMode';
  const { field } = readKey(session, entry.key);
  if (!field || fieldNamedBy(entry.key)) return field;
  // Any text suits `model`, but after a word such as `mode` few are meant as one.
  if (field === 'model' && /^modes?$/i.test(entry.key) && !namesModel(entry)) return undefined;
  return !entryOf(fields, field) && suitsField(field, plainValue(entry.value)) ? field : undefined;
}

function classify(agent: Agent, entry: Entry): UnknownKey {
  const foreign = foreignKeyOf(entry);
  if (foreign) return { entry, kind: 'foreign', ...foreign };
  const field = misspeltField(agent, entry);
  return field ? { entry, kind: 'misspelt', field } : { entry, kind: 'custom' };
}

const isUnknown = ({ key }: Entry): boolean => !isField(key);

export const hasUnknownKeys = ({ fields }: Agent): boolean => fields.entries.some(isUnknown);

const classified = cached((agent: Agent): readonly UnknownKey[] =>
  entriesOf(agent.fields)
    .filter(isUnknown)
    .map((entry) => classify(agent, entry)),
);

export const unknownKeysOf = (agent: Agent): readonly UnknownKey[] =>
  hasUnknownKeys(agent) ? classified(agent) : [];

/** The entry that was meant as this field. */
export function misspellingOf(agent: Agent, field: string): Entry | undefined {
  return unknownKeysOf(agent).find((key) => key.kind === 'misspelt' && key.field === field)?.entry;
}
