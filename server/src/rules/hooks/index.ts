import type { Rule } from '../rule';

export const hookRules: readonly Rule[] = [];
