import type { Rule } from '../rule';

export const keyRules: readonly Rule[] = [];
