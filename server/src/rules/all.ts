import { collectionRules } from './collection';
import { invalidConfiguration } from './config/invalid-configuration';
import { unusedIgnore } from './config/unused-ignore';
import { hookRules } from './hooks';
import { keyRules } from './keys';
import { loadingRules } from './loading';
import { resourceRules } from './resources';
import type { Rule } from './rule';
import { toolRules } from './tools';

export const RULE_GROUPS: Readonly<Record<string, readonly Rule[]>> = {
  Loading: loadingRules,
  'Keys and values': keyRules,
  Tools: toolRules,
  Hooks: hookRules,
  'MCP servers, skills, memory, models and team policy': resourceRules,
  'The collection, settings and skills that name agents': collectionRules,
  'Our own configuration': [
    invalidConfiguration(() => RULES.map(({ code }) => code)),
    unusedIgnore,
  ],
};

export const RULES: readonly Rule[] = Object.values(RULE_GROUPS).flat();
