import { asObject } from '../syntax/json';
import { childOf } from './json';
import type { Schema } from './keywords';

/**
 * Whether a value meets the `if` of a branch. Unlike a validator, it takes a key with no value
 * yet for a missing one, since that is how a file looks while it is typed.
 */
export function meets(value: unknown, condition: Schema): boolean {
  const has = (key: string): boolean => childOf(value, key) != null;
  const { type, not, required = [], properties = {}, minProperties = 0 } = condition;
  const allowed: unknown[] | undefined = condition.const ? [condition.const] : condition.enum;
  return (
    (type !== 'integer' || Number.isInteger(value)) &&
    (!allowed || allowed.includes(value)) &&
    (!not || !meets(value, not)) &&
    Object.keys(asObject(value)).length >= minProperties &&
    required.every(has) &&
    Object.entries(properties).every(([key, each]) => !has(key) || meets(childOf(value, key), each))
  );
}
