import type { Rule } from '../rule';
import { ignoredException } from './exceptions';
import { foreignTool, programAsTool } from './foreign-tool';
import { malformedList } from './malformed-list';
import { listedAndDisallowed, noTools } from './no-tools';
import { promptNamesMissingTool } from './prompt-names-missing-tool';
import { retiredTool } from './retired-tool';
import { agentListNeedsMain, ignoredSpecifier, wholeToolRemoved } from './specifiers';
import { unavailableTool } from './unavailable-tool';
import { unknownTool } from './unknown-tool';
import { toolWildcard } from './wildcard';

export const toolRules: readonly Rule[] = [
  unknownTool,
  foreignTool,
  programAsTool,
  retiredTool,
  malformedList,
  toolWildcard,
  ignoredException,
  ignoredSpecifier,
  wholeToolRemoved,
  agentListNeedsMain,
  unavailableTool,
  noTools,
  listedAndDisallowed,
  promptNamesMissingTool,
];
