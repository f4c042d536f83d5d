// What a name stands for: a skill, an MCP server or an agent.
import type { Agent } from '../../claude/agents/agent';
import { bodyOf } from '../../claude/frontmatter/frontmatter';
import type { McpServer } from '../../claude/mcp/servers';
import type { Session } from '../../claude/session';
import { shownPath } from '../../claude/shown-path';
import type { Skill } from '../../claude/skills';
import { isOneShot } from '../../claude/start-context/start-context';
import { estimateTokens } from '../../claude/tokens';
import { counted } from '../../claude/wording';
import { summaryOf } from '../glance/summary';
import { markdownCode, markdownQuote, markdownText, paragraphs } from '../markdown';

export const pathCode = (session: Session, path: string): string =>
  markdownCode(shownPath({ session }, path));

export const heading = (name: string, kind: string): string =>
  `**${markdownText(name)}** · ${kind}`;

const LONGEST_LIST = 40;

export function codeList(names: readonly string[]): string {
  const shown = names.slice(0, LONGEST_LIST).map(markdownCode).join(', ');
  return names.length > LONGEST_LIST ? `${shown} and ${names.length - LONGEST_LIST} more` : shown;
}

export function skillDocs(session: Session, skill: Skill): string {
  const { name, scope, description, source, withheldBy } = skill;
  const size = counted(estimateTokens(bodyOf(source)), 'token');
  return paragraphs(
    heading(name, `${scope} skill`),
    description && markdownQuote(description),
    `${pathCode(session, source.path)}, about ${size}.`,
    withheldBy && `**It is not preloaded**, because of \`${withheldBy}\`.`,
  );
}

export function serverDocs(
  session: Session,
  { name, source, file, isDisabled }: McpServer,
): string {
  return paragraphs(
    heading(name, `${source} MCP server`),
    `Defined in ${pathCode(session, file)}.${isDisabled ? ' It is switched off.' : ''}`,
  );
}

export function agentDocs(agent: Agent): string {
  const { name, scope, description, file, session } = agent;
  return paragraphs(
    heading(name, `${scope} agent`),
    markdownQuote(description),
    markdownText(summaryOf(agent).join(' · ')),
    isOneShot(agent) &&
      'Explore and Plan get no CLAUDE.md and no git status, so the task must hold all that they need.',
    file && pathCode(session, file),
  );
}
