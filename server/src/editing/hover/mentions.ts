// The name of an agent, wherever a file uses it.
import { FORK_AGENT } from '../../claude/facts/built-in-agents';
import { docsUrl } from '../../claude/facts/version';
import { mentionAt } from '../../claude/references/mentions';
import { agentMeant } from '../../claude/references/references';
import type { SlotKind } from '../../claude/references/slots';
import type { Document } from '../../claude/workspace/documents';
import { paragraphs } from '../markdown';
import { docsLink } from '../schema-docs';
import { type Hover, hoverOn } from './hover';
import { agentDocs, heading } from './named';

const EFFECTS: Partial<Record<SlotKind, string>> = {
  tools: 'The names in `Agent(…)` limit only the main agent. A subagent can start any agent.',
  disallowedTools: 'This entry removes the whole `Agent` tool, not only this agent.',
  main: 'Each session runs as this agent, unless `--agent` names another.',
  fork: 'With `context: fork`, the skill becomes the task of this agent, which gets no history.',
};

export function mentionHover(document: Document, offset: number): Hover | undefined {
  const mention = mentionAt(document, offset);
  if (!mention) return undefined;
  const { text, kind } = mention;
  const agent = agentMeant(document.session, mention);
  const otherwise =
    text === FORK_AGENT
      ? 'A copy of the conversation, with its history and tools.'
      : 'No agent of this name is defined here.';
  return hoverOn(
    mention,
    agent ? agentDocs(agent) : paragraphs(heading(text, 'agent'), otherwise),
    agent && EFFECTS[kind],
    docsLink(docsUrl('sub-agents')),
  );
}
