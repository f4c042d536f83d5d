import type { Agent } from '../../claude/agents/agent';
import { type OwnServer, ownServers } from '../../claude/mcp/own-servers';
import { serversOf } from '../../claude/mcp/servers';
import { parseMcpName } from '../../claude/tools/mcp';
import { quoted } from '../../claude/wording';
import { groupsOf } from '../groups';
import type { Rule } from '../rule';
import { reportDead } from '../tools/dead-entries';
import { listFix } from '../tools/list-fixes';
import { meantServer, serverNames } from '../tools/mcp-names';
import { eachListWith, type Misname } from '../tools/misnames';
import { exampleWithServer } from './examples';

export const NO_SUCH_SERVER = 'No MCP server has this name, so Claude Code skips it.';

/** The names in `mcpServers` that Claude Code skips. */
export const skippedReferences = (agent: Agent): OwnServer[] =>
  agent.plugin ? [] : ownServers(agent).filter(({ inline, isUsable }) => !inline && !isUsable);

export function meantReference(agent: Agent, { text, configured }: OwnServer): string | undefined {
  if (configured || serverNames(agent).includes(text)) return undefined;
  const names = [...serversOf(agent.session).values()]
    .filter(({ source }) => source !== 'plugin')
    .map(({ name }) => name);
  return meantServer(parseMcpName(text)?.server ?? text, names);
}

export const misspeltMcpName: Rule = {
  code: 'misspelt-mcp-name',
  severity: 'error',
  summary: 'A name nearly matches a configured MCP server.',
  explanation: `In a tool list, a server's tool is \`mcp__SERVER__TOOL\` and the whole server is \`mcp__SERVER\`. Characters other than letters, digits, \`_\` and \`-\` become \`_\`, and a plugin's server is \`plugin_PLUGIN_SERVER\`. In \`mcpServers\`, a server goes by the name that it is configured under. Any other spelling matches nothing.

The fix writes the right name. It is unsafe because it changes the agent's tools.`,
  examples: () => ({
    wrong: exampleWithServer('tools: Read, mcp__issue_tracker__search'),
    right: exampleWithServer('tools: Read, mcp__issue-tracker__search'),
  }),
  agent(agent, report) {
    eachListWith(agent, 'mcp', (field, misnames) => {
      const serverOf = ({ meant }: Misname): string => parseMcpName(meant[0] ?? '')?.server ?? '';
      for (const entries of groupsOf(misnames, serverOf)) {
        const meant = entries.flatMap((entry) => entry.meant);
        const [written, right] = [quoted(entries[0].tool), quoted(meant[0] ?? '')];
        const isMany = entries.length > 1;
        reportDead(agent, report, {
          field,
          entries,
          meant,
          problem: `${written} matches no MCP server's tools.`,
          advice: `Write ${right}${isMany ? ', and the others alike' : ''}.`,
          fixes: () => [
            listFix(
              isMany ? 'Correct the names' : `Change to ${right}`,
              agent,
              field,
              entries,
              (entry) => entry.meant,
            ),
          ],
        });
      }
    });
    for (const reference of skippedReferences(agent)) {
      const meant = meantReference(agent, reference);
      if (!meant) continue;
      reportDead(agent, report, {
        field: 'tools',
        entries: [reference],
        problem: NO_SUCH_SERVER,
        advice: `Write ${quoted(meant)}.`,
        fixes: () => [
          listFix(`Change to ${quoted(meant)}`, agent, 'mcpServers', [reference], () => [meant]),
        ],
      });
    }
  },
};
