import type { Rule } from '../rule';
import { foreignTool, programAsTool } from './foreign-tool';
import { retiredTool } from './retired-tool';
import { unknownTool } from './unknown-tool';

export const toolRules: readonly Rule[] = [unknownTool, foreignTool, programAsTool, retiredTool];
