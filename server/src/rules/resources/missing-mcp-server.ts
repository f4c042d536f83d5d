import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { replace } from '../../claude/changes';
import { type OwnServer, ownServers } from '../../claude/mcp/own-servers';
import { isShutOut, placeOfServer, serverId, wholeServer } from '../../claude/mcp/servers';
import { covers, nodeAt } from '../../claude/syntax/tree';
import { columnOf, lineBreak, styleOf } from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import type { ToolEntry } from '../../claude/tools/lists';
import { parseMcpName } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';
import { quoted } from '../../claude/wording';
import { groupsOf } from '../groups';
import { exampleAgent, type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { type DeadEntries, reportDead } from '../tools/dead-entries';
import { entriesInForce } from '../tools/listings';
import { isOfStrangeServer, isVouchedFor } from '../tools/mcp-names';
import { refusalOf } from '../tools/refusal';
import { exampleWithServer } from './examples';
import { knownNameFixes } from './known-names';
import { meantReference, NO_SUCH_SERVER, skippedReferences } from './misspelt-mcp-name';

/** Anything else may be a URL or a command line, and so hold a secret. */
const SERVER_NAME = /^([\w.:-]+|claude\.ai [\w ]+)$/;

type Advice = Pick<DeadEntries, 'problem' | 'advice' | 'severity' | 'fixes'>;

const SWITCHED_OFF: Advice = {
  problem: 'The settings switch this server off, so Claude Code skips it.',
  advice: 'Switch it on, or remove the entry.',
};

const notConfigured = (agent: Agent, server: string): Advice => ({
  problem: `No MCP server ${quoted(server)} is configured here, so the agent gets none of its tools.`,
  advice: 'If each user configures it, add it to `known.mcpServers`.',
  severity: 'information',
  // `--fix` would take this for the remedy of a refusal, which it only hides.
  fixes: () => (refusalOf(agent) ? [] : knownNameFixes(agent, 'mcpServers', [server])),
});

function reportUnusable(agent: Agent, report: Report, server: OwnServer, why: Advice): void {
  const place = server.configured && placeOfServer(agent.host, server.configured);
  const related = place && [{ place, message: 'Configured here' }];
  reportDead(agent, report, { field: 'tools', entries: [server], related, ...why });
}

/** Gives each name in `- a, b` an item of its own. */
function splitFixes({ source, fields }: Agent, { text, start }: OwnServer): Fix[] {
  const list = nodeAt(fields, 'mcpServers');
  const names = text.split(',').map((name) => name.trim());
  if (list?.kind !== 'list' || !names.every((name) => SERVER_NAME.test(name))) return [];
  const item = list.items.find((each) => covers(each, start));
  if (item?.kind !== 'scalar' || item.style === 'block') return [];

  const separator = list.isFlow
    ? ', '
    : `${lineBreak(source, columnOf(source.text, list.start))}- `;
  const items = names.map((name) => yamlString(name, styleOf(item)));
  return [unsafeFix('Write one name in each item', source, replace(item, items.join(separator)))];
}

/** Why Claude Code skips a name in `mcpServers`, unless it is misspelt or vouched for. */
function whySkipped(agent: Agent, reference: OwnServer): Advice | undefined {
  const { text, configured } = reference;
  if (configured?.isDisabled) return SWITCHED_OFF;
  if (configured) {
    const advice = `List ${quoted(wholeServer(serverId(text)))} in \`tools\`.`;
    return { problem: "Claude Code skips a plugin's server here.", advice };
  }
  if (isVouchedFor(agent, text) || meantReference(agent, reference)) return undefined;
  if (SERVER_NAME.test(text)) return notConfigured(agent, text);
  return {
    problem: NO_SUCH_SERVER,
    advice: 'Write one name in each item, or define a server below its name.',
    fixes: () => splitFixes(agent, reference),
  };
}

function checkOwnServers(agent: Agent, report: Report): void {
  for (const reference of skippedReferences(agent)) {
    const why = whySkipped(agent, reference);
    if (why) reportUnusable(agent, report, reference, why);
  }
  for (const server of ownServers(agent)) {
    if (server.inline && isShutOut(agent.session, server.text))
      reportUnusable(agent, report, server, SWITCHED_OFF);
  }
}

const serverOf = ({ tool }: ToolEntry): string => parseMcpName(tool)?.server ?? '';

function checkToolEntries(agent: Agent, report: Report): void {
  const isMissing = ({ tool }: ToolEntry): boolean =>
    isOfStrangeServer(agent, tool) &&
    decideTool(agent, judgedMode(agent), tool).status === 'conditional';
  const missing = entriesInForce(agent, 'tools').filter(isMissing);
  if (missing.length === 0) return;
  const referred = new Set(skippedReferences(agent).map(({ id }) => id));
  for (const entries of groupsOf(missing, serverOf)) {
    const server = serverOf(entries[0]);
    if (!referred.has(server))
      reportDead(agent, report, { field: 'tools', entries, ...notConfigured(agent, server) });
  }
}

export const missingMcpServer: Rule = {
  code: 'missing-mcp-server',
  severity: 'error',
  summary: 'The agent needs an MCP server that is not configured here.',
  explanation: `The agent starts without the server's tools, and is refused if it has no others. Another machine may have the server, so this is only noted, or a warning where the launch is refused.

A server that the settings switch off, and a plugin's server in \`mcpServers\`, are skipped on every machine.

To share a server with the team, put it in \`.mcp.json\`. If each user configures it, list it under \`known.mcpServers\` in \`.subagent-lens.json\`.`,
  examples: () => ({
    wrong: exampleAgent('tools: mcp__issue-tracker'),
    right: exampleWithServer('tools: mcp__issue-tracker'),
  }),
  agent(agent, report) {
    checkToolEntries(agent, report);
    if (!agent.plugin && ownServers(agent).length > 0) checkOwnServers(agent, report);
  },
};
