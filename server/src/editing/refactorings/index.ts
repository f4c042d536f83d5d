import type { Agent } from '../../claude/agents/agent';
import type { Offer } from '../../claude/changes';
import { covers, entriesOf, type Span } from '../../claude/syntax/tree';
import { explicitTools } from './explicit-tools';
import { guardTool } from './guard-tool';

/** Either changes, or a command of the VS Code client that first asks the user. It gets the file's URI. */
export type Refactoring = Offer | { readonly title: string; readonly command: string };

const CHOOSE_TOOLS: Refactoring = { title: 'Choose tools…', command: 'subagentLens.chooseTools' };

/** An agent that has neither list needs a place for these too, and it always has a name. */
const TOOL_FIELDS = ['name', 'tools', 'disallowedTools'];

export function refactoringsAt(agent: Agent, span: Span): Refactoring[] {
  const isOnToolField = entriesOf(agent.fields).some(
    ({ key, keySpan, value }) =>
      TOOL_FIELDS.includes(key) && covers({ start: keySpan.start, end: value.end }, span.start),
  );
  if (!isOnToolField || agent.fault) return [];
  return [...guardTool(agent, span), CHOOSE_TOOLS, ...explicitTools(agent)];
}
