import type { Rule } from '../rule';
import { literalSecret } from './literal-secret';
import { malformedMcpServers } from './malformed-mcp-servers';
import { memoryGrantsWrite, memoryOff, memoryTooLong } from './memory';
import { memoryNotIgnored } from './memory-not-ignored';
import { missingMcpServer } from './missing-mcp-server';
import { missingSkill } from './missing-skill';
import { misspeltMcpName } from './misspelt-mcp-name';
import { modelOverridden } from './model-overridden';
import { policyForbiddenTool, policyModel, policyToolsRequired } from './policy';
import { serverNotListed, wholeServerGranted } from './server-reach';
import { personalSkill, skillNotPreloaded } from './skills';
import { unexpandedVariable } from './unexpanded-variable';
import { unknownModel } from './unknown-model';

export const resourceRules: readonly Rule[] = [
  malformedMcpServers,
  misspeltMcpName,
  missingMcpServer,
  wholeServerGranted,
  serverNotListed,
  literalSecret,
  unexpandedVariable,
  missingSkill,
  skillNotPreloaded,
  personalSkill,
  memoryOff,
  memoryGrantsWrite,
  memoryTooLong,
  memoryNotIgnored,
  unknownModel,
  modelOverridden,
  policyToolsRequired,
  policyModel,
  policyForbiddenTool,
];
