import type { Agent } from '../../claude/agents/agent';
import type { Offer } from '../../claude/changes';
import type { Span } from '../../claude/syntax/tree';

/** Either changes, or a command of the VS Code client that first asks the user. It gets the file's URI. */
export type Refactoring = Offer | { readonly title: string; readonly command: string };

const REFACTORINGS: readonly ((agent: Agent, span: Span) => Refactoring[])[] = [];

export function refactoringsAt(agent: Agent, span: Span): Refactoring[] {
  return REFACTORINGS.flatMap((offer) => offer(agent, span));
}
