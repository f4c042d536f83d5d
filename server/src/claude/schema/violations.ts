import { cached } from '../derived';
import { type MapNode, plainValue } from '../syntax/tree';
import { describeExpected } from './expected';
import { NESTED_FIELDS } from './fields';
import { childOf, valueAt } from './json';
import { schemaAt, type Schema } from './schema';
import { validate as validateNested } from './validate-nested.generated.js';
import { validate, type ValidationError } from './validate.generated.js';

export interface Violation {
  /** The value at fault. For a missing key, the map that lacks it. */
  path: (string | number)[];
  keyword: 'type' | 'enum' | 'required' | 'range' | 'pattern' | 'shape';
  /** What belongs there, or under the missing key: a noun phrase, with code in backticks. */
  expected: string;
  missingKey?: string;
  allowed?: string[];
}

const KEYWORDS: Record<string, Violation['keyword']> = {
  type: 'type',
  enum: 'enum',
  required: 'required',
  minimum: 'range',
  exclusiveMinimum: 'range',
  minLength: 'range',
  maxLength: 'range',
  pattern: 'pattern',
};

function errorsIn(frontmatter: unknown): ValidationError[] {
  const errors = validate(frontmatter) ? [] : (validate.errors ?? []);
  const hasNested = NESTED_FIELDS.some((field) => childOf(frontmatter, field) !== undefined);
  if (!hasNested || validateNested(frontmatter)) return errors;
  return [...errors, ...(validateNested.errors ?? [])];
}

/** Where the frontmatter departs from the schema: one violation for each fault. */
export function findViolations(frontmatter: unknown): Violation[] {
  const errors = errorsIn(frontmatter);
  if (errors.length === 0) return [];
  const firstByPlace = new Map<string, ValidationError>();
  for (const error of errors) {
    const place = `${error.params.missingProperty ?? ''}:${error.instancePath}`;
    if (error.keyword !== 'if' && !firstByPlace.has(place)) firstByPlace.set(place, error);
  }
  return [...firstByPlace.values()].flatMap((error) => toViolation(error, frontmatter) ?? []);
}

export const violationsOf = cached((fields: MapNode): readonly Violation[] =>
  findViolations(plainValue(fields)),
);

function toViolation(error: ValidationError, frontmatter: unknown): Violation | undefined {
  const path = toPath(error.instancePath, frontmatter);
  const missingKey = error.params.missingProperty;
  const schema = schemaAt(missingKey ? [...path, missingKey] : path, frontmatter) ?? {};
  if (isOtherSpelling(valueAt(path, frontmatter), schema)) return undefined;
  return {
    path,
    keyword: KEYWORDS[error.keyword] ?? 'shape',
    expected: describeExpected(schema),
    ...(missingKey && { missingKey }),
    ...(schema.enum && { allowed: schema.enum }),
  };
}

function isOtherSpelling(value: unknown, { 'x-alsoAccepts': pattern }: Schema): boolean {
  return typeof value === 'string' && pattern !== undefined && new RegExp(pattern).test(value);
}

/** Only the value tells an index from a key that is made of digits. */
function toPath(pointer: string, root: unknown): (string | number)[] {
  let value = root;
  return pointer
    .split('/')
    .slice(1)
    .map((part) => {
      const key = Array.isArray(value)
        ? Number(part)
        : part.replaceAll('~1', '/').replaceAll('~0', '~');
      value = childOf(value, key);
      return key;
    });
}
