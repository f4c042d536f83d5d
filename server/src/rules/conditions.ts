// Values for `Rule.onlyIf`. Most agents meet none of them, which spares most of the rules.
import type { Agent } from '../claude/agents/agent';
import { entryOf } from '../claude/syntax/tree';
import { toolListsOf } from '../claude/tools/lists';

const having =
  (field: string) =>
  ({ fields }: Agent): boolean =>
    entryOf(fields, field) !== undefined;

export const hasHooks = having('hooks');
export const hasMemory = having('memory');
export const hasServers = having('mcpServers');
export const hasSkills = having('skills');

/** As in `tools: Agent(planner)`. */
export const hasSpecifiers = (agent: Agent): boolean =>
  toolListsOf(agent).allowed.some(({ specifier }) => specifier !== undefined);

/** A plugin's agent loads however it is written, so there a load proves nothing. */
export const mayBeMisread = ({ fault, frontmatter, plugin }: Agent): boolean =>
  fault !== undefined || frontmatter.state !== 'valid' || plugin !== undefined;
