import type { Rule } from '../rule';

export const resourceRules: readonly Rule[] = [];
