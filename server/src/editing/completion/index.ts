import type { Agent } from '../../claude/agents/agent';
import { schemaAt } from '../../claude/schema/schema';
import { lineAround } from '../../claude/syntax/lines';
import type { Document } from '../../claude/workspace/documents';
import { agentNameSuggestions } from './elsewhere';
import { keySuggestions } from './keys';
import { siteAt } from './site';
import type { Suggestion } from './suggestion';
import { valueSuggestions } from './values';
import { wholeFileSuggestions } from './whole-file';

function agentSuggestions(agent: Agent, offset: number): Suggestion[] {
  const site = siteAt(agent.source, offset);
  if (!site) return wholeFileSuggestions(agent, offset);
  const schema = schemaAt(site.path, site.data);
  if (!schema) return [];
  return (site.isKey ? keySuggestions : valueSuggestions)(agent, site, schema);
}

/** What can be written at an offset, best first. */
export function suggestionsAt(document: Document, offset: number): Suggestion[] {
  switch (document.kind) {
    case 'agent':
      return agentSuggestions(document.agent, offset).sort(
        (one, other) => Number(Boolean(one.drawback)) - Number(Boolean(other.drawback)),
      );
    case 'settings':
    case 'skill':
      return agentNameSuggestions(document, offset);
    case 'config':
      return [];
  }
}

export const TRIGGER_CHARACTERS = [' ', '-', '[', '(', '|', '"', "'", '/'];

/**
 * Whether the character just typed should open the list. A list that opens after a finished value,
 * or on a dash, would take the Enter that was meant for a new line.
 */
export function invitesSuggestions({ source: { text } }: Document, offset: number): boolean {
  const typed = text.slice(lineAround(text, offset).start, offset);
  if (typed.endsWith(' ')) return /[:,-] $/.test(typed);
  if (typed.endsWith('-')) return text.trim() === typed.trim();
  return !/\w["']$/.test(typed);
}
