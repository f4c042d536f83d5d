import type { Rule } from '../rule';
import { agentWithoutFork } from './agent-without-fork';
import { descriptionBudget } from './description-budget';
import { ignoredVariable } from './ignored-variable';
import { ineffectiveAskRule } from './ineffective-ask-rule';
import { invalidSettings } from './invalid-settings';
import { duplicateName, replacedBuiltIn, shadowedAgent } from './namesakes';
import { rootSettingNotApplied } from './root-setting-not-applied';
import { tooManyFiles } from './too-many-files';
import { unknownAgent } from './unknown-agent';
import { unmatchedAgentPattern } from './unmatched-agent-pattern';

export const collectionRules: readonly Rule[] = [
  duplicateName,
  shadowedAgent,
  replacedBuiltIn,
  descriptionBudget,
  tooManyFiles,
  unknownAgent,
  unmatchedAgentPattern,
  ineffectiveAskRule,
  agentWithoutFork,
  invalidSettings,
  ignoredVariable,
  rootSettingNotApplied,
];
