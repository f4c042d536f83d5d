import type { Rule } from '../rule';

export const collectionRules: readonly Rule[] = [];
