import type { Agent } from '../../claude/agents/agent';
import {
  judgedMode,
  RUN_MODE_PHRASES,
  RUN_MODES,
  type RunMode,
} from '../../claude/agents/run-mode';
import { RETIRED_TOOLS, TOOLS } from '../../claude/facts/tools';
import type { ToolStatus } from '../../claude/tools/decision';
import { ALL_SERVERS, parseMcpName } from '../../claude/tools/mcp';
import { decideTool, grantedTools, launches } from '../../claude/tools/resolve';
import type { ToolRule } from '../../claude/tools/tool-rule';
import { listed } from '../../claude/wording';
import { markdownCode, markdownSentence, paragraphs } from '../markdown';
import { codeList, heading } from './named';

const STATUS_WORDS: Record<ToolStatus, string> = {
  granted: 'Gets it',
  removed: 'Does not get it',
  conditional: 'May get it',
};

/** Says a thing once for all the run modes that it holds in. */
export function byMode(say: (mode: RunMode) => string): [where: string, said: string][] {
  const groups = new Map<string, RunMode[]>();
  for (const mode of RUN_MODES) {
    const said = say(mode);
    groups.set(said, [...(groups.get(said) ?? []), mode]);
  }
  return [...groups].map(([said, modes]) => [
    groups.size === 1 ? 'in every run mode' : listed(modes.map((mode) => RUN_MODE_PHRASES[mode])),
    said,
  ]);
}

function whatItDoes({ written, tool }: ToolRule): string | undefined {
  const summary = TOOLS.get(tool)?.summary;
  if (summary) return written === tool ? summary : `An old name of \`${tool}\`. ${summary}`;
  const successor = RETIRED_TOOLS.get(tool);
  if (successor) return `Retired. \`${successor}\` does its job now.`;
  if (tool === ALL_SERVERS)
    return 'Removes all MCP tools in `disallowedTools`, and grants none in `tools`.';
  if (tool === '*')
    return 'Voids its list: `tools` grants all, and `disallowedTools` removes nothing.';
  const mcp = parseMcpName(tool);
  return (
    mcp && `${mcp.tool ? 'One tool' : 'All tools'} of the MCP server ${markdownCode(mcp.server)}.`
  );
}

export const toolDocs = (rule: ToolRule): string =>
  paragraphs(heading(rule.written, 'tool'), whatItDoes(rule));

/** Whether the agent gets the tool in each run mode, and why. */
export function toolVerdicts(agent: Agent, { tool }: ToolRule): string | undefined {
  if (tool === '*' || tool === ALL_SERVERS) return undefined;
  return byMode((mode) => {
    const { status, reason } = decideTool(agent, mode, tool);
    return `${STATUS_WORDS[status]}\n${reason}`;
  })
    .map(([where, said]) => {
      const [status = '', reason = ''] = said.split('\n');
      return `- **${status}** ${where}. ${markdownSentence(reason)}`;
    })
    .join('\n');
}

export function specifierNote({ tool, specifier }: ToolRule, field: string): string | undefined {
  if (specifier === undefined) return undefined;
  if (field === 'disallowedTools')
    return 'The whole tool is removed, whatever the parentheses hold.';
  return tool === 'Agent'
    ? 'The names in parentheses limit only the main agent. A subagent can start any agent.'
    : 'The parentheses limit nothing: the agent gets the whole tool.';
}

/** The tools in the mode that the agent is written for, and how the other modes differ. */
export function resolvedTools(agent: Agent): string {
  const usual = judgedMode(agent);
  const tools = grantedTools(agent, usual);
  const groups = byMode((mode) => {
    const others = grantedTools(agent, mode);
    const more = codeList(others.filter((name) => !tools.includes(name)));
    const fewer = codeList(tools.filter((name) => !others.includes(name)));
    return [more && `also ${more}`, fewer && `without ${fewer}`].filter(Boolean).join('; ');
  });
  const [where = ''] = groups.find(([, difference]) => !difference) ?? [];
  return paragraphs(
    `**Gets** ${where}: ${codeList(tools) || 'no tools'}`,
    groups
      .flatMap(([modes, difference]) => (difference ? `- ${modes}: ${difference}` : []))
      .join('\n'),
    !launches(agent, usual) &&
      'Claude Code refuses to start it, as none of its tools is available.',
  );
}
