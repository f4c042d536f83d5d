// Hovers on one entry of a list: a tool, an agent inside `Agent(...)`, a skill or a server.
import type { Agent } from '../../claude/agents/agent';
import { BUNDLED_SKILLS, MANUAL_BUNDLED_SKILLS } from '../../claude/facts/bundled-skills';
import { CLAUDE_LIMITS, docsUrl } from '../../claude/facts/version';
import { ownServers } from '../../claude/mcp/own-servers';
import { wholeServer } from '../../claude/mcp/servers';
import { skillEntries } from '../../claude/skills';
import { covers, type Node } from '../../claude/syntax/tree';
import { listWords } from '../../claude/syntax/words';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { paragraphs } from '../markdown';
import { hasReadableFields } from '../same-fields';
import { docsLink, fieldLink } from '../schema-docs';
import { type Hover, hoverOn } from './hover';
import { heading, serverDocs, skillDocs } from './named';
import { specifierNote, toolDocs, toolVerdicts } from './tools';

export function toolHover(
  agent: Agent,
  field: string,
  node: Node,
  offset: number,
): Hover | undefined {
  const word = listWords(agent.source.text, node).find((each) => covers(each, offset));
  if (!word) return undefined;
  const rule = parseToolRule(word.text);
  return hoverOn(
    word,
    toolDocs(rule),
    hasReadableFields(agent) && toolVerdicts(agent, rule),
    specifierNote(rule, field),
    docsLink(docsUrl('tools-reference')),
  );
}

function withoutFile(skill: string): string {
  if (BUNDLED_SKILLS.includes(skill)) return 'It comes with Claude Code.';
  return MANUAL_BUNDLED_SKILLS.includes(skill)
    ? 'It comes with Claude Code, but only the user can start it, so it is not preloaded.'
    : 'No skill of this name exists here, so Claude Code skips it.';
}

export function skillHover(agent: Agent, offset: number): Hover | undefined {
  const entry = skillEntries(agent).find((each) => covers(each, offset));
  if (!entry) return undefined;
  const { skill, text, isPastLimit } = entry;
  return hoverOn(
    entry,
    skill ? skillDocs(agent.session, skill) : paragraphs(heading(text, 'skill'), withoutFile(text)),
    isPastLimit && `It is not preloaded: only the first ${CLAUDE_LIMITS.preloadedSkills} are.`,
    fieldLink(['skills']),
  );
}

export function serverHover(agent: Agent, offset: number): Hover | undefined {
  const server = ownServers(agent).find((each) => covers(each, offset));
  if (!server) return undefined;
  const { text, id, inline, configured, isUsable } = server;
  const origin = inline
    ? 'Defined here. It connects when the agent starts, and the parent does not see it.'
    : 'No server of this name is configured here.';
  return hoverOn(
    server,
    configured
      ? serverDocs(agent.session, configured)
      : paragraphs(heading(text, 'MCP server'), origin),
    isUsable
      ? toolVerdicts(agent, parseToolRule(wholeServer(id)))
      : 'This entry gives the agent no tools.',
    fieldLink(['mcpServers']),
  );
}
