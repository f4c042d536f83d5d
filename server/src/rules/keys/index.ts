import type { Rule } from '../rule';
import { duplicateKey } from './duplicate-key';
import { foreignKey } from './foreign-key';
import { ignoredField } from './ignored-field';
import { ignoredRestriction } from './ignored-restriction';
import { invalidValue } from './invalid-value';
import { misspeltKey } from './misspelt-key';

export const keyRules: readonly Rule[] = [
  misspeltKey,
  foreignKey,
  ignoredRestriction,
  duplicateKey,
  invalidValue,
  ignoredField,
];
