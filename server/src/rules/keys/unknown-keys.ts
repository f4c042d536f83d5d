import type { Agent } from '../../claude/agents/agent';
import { cached } from '../../claude/derived';
import { MODEL_ALIASES } from '../../claude/facts/models';
import { INHERIT } from '../../claude/model';
import { findViolations } from '../../claude/schema/violations';
import { entriesOf, type Entry, entryOf, type MapNode, plainValue } from '../../claude/syntax/tree';
import { wordOf } from '../../claude/syntax/words';
import { fieldMeantBy, fieldNamedBy, isField } from './fields';
import { type ForeignKey, foreignKeyOf } from './foreign-keys';

/** A top-level key that Claude Code drops. It is of one kind, so that it gets one finding. */
export type UnknownKey = { readonly entry: Entry } & (
  | { readonly kind: 'misspelt'; readonly field: string }
  | ({ readonly kind: 'foreign' } & ForeignKey)
  | { readonly kind: 'custom' }
);

export function suitsField(field: string, { value }: Entry): boolean {
  return !findViolations({ [field]: plainValue(value) }).some(({ path }) => path[0] === field);
}

const namesModel = ({ value }: Entry): boolean =>
  [...MODEL_ALIASES.keys(), INHERIT].some((alias) =>
    wordOf(value)?.text.toLowerCase().includes(alias),
  );

/** `modes` is one letter from `model`, so a typo counts only where the field would make sense. */
function misspeltField(fields: MapNode, entry: Entry): string | undefined {
  if (entry.key === 'mode' && suitsField('permissionMode', entry)) return 'permissionMode';
  const field = fieldMeantBy(entry.key);
  if (!field || fieldNamedBy(entry.key)) return field;
  // Any text suits `model`, but after a word such as `mode` few are meant as one.
  if (field === 'model' && /^modes?$/i.test(entry.key) && !namesModel(entry)) return undefined;
  return !entryOf(fields, field) && suitsField(field, entry) ? field : undefined;
}

const classify = cached((fields: MapNode): readonly UnknownKey[] =>
  entriesOf(fields)
    .filter(({ key }) => !isField(key))
    .map((entry) => {
      const foreign = foreignKeyOf(entry);
      if (foreign) return { entry, kind: 'foreign', ...foreign };
      const field = misspeltField(fields, entry);
      return field ? { entry, kind: 'misspelt', field } : { entry, kind: 'custom' };
    }),
);

export const unknownKeysOf = ({ fields }: Agent): readonly UnknownKey[] =>
  fields.entries.every(({ key }) => isField(key)) ? [] : classify(fields);

/** The entry that was meant as this field. */
export function misspellingOf(agent: Agent, field: string): Entry | undefined {
  return unknownKeysOf(agent).find((key) => key.kind === 'misspelt' && key.field === field)?.entry;
}
