import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { type OwnServer, usableServers } from '../../claude/mcp/own-servers';
import { wholeServer } from '../../claude/mcp/servers';
import { addToList, replaceInList } from '../../claude/syntax/list-edits';
import { type ToolEntry, toolListsOf } from '../../claude/tools/lists';
import { canonicalMcpName } from '../../claude/tools/mcp';
import { gets } from '../../claude/tools/resolve';
import { quoted } from '../../claude/wording';
import { hasServers } from '../conditions';
import { editFix } from '../fixes';
import { spanOver } from '../groups';
import { type Fix, type Rule, unsafeFix } from '../rule';
import { listFix } from '../tools/list-fixes';
import { entriesInForce } from '../tools/listings';
import { exampleWithServer } from './examples';

const entriesFor = (agent: Agent, { id }: OwnServer): ToolEntry[] =>
  entriesInForce(agent, 'tools').filter(({ tool }) =>
    canonicalMcpName(tool)?.startsWith(wholeServer(id).slice(0, -1)),
  );

/** A configured server is there without the entry, and `tools` can then pick from it. */
function narrowingFixes({ source }: Agent, { text, inline }: OwnServer): Fix[] {
  const edits = inline ? [] : replaceInList(source, 'mcpServers', new Map([[text, []]]));
  return editFix('Remove the server from `mcpServers`', source, edits);
}

export const wholeServerGranted: Rule = {
  code: 'whole-server-granted',
  severity: 'error',
  summary: '`tools` lists some tools of a server, but `mcpServers` grants them all.',
  explanation: `A subagent gets every tool of each server in its \`mcpServers\`, whatever \`tools\` lists. Only \`disallowedTools\` takes one away. A configured server needs no entry in \`mcpServers\`, and without one \`tools\` can pick from it.

One fix removes the entry of a configured server. The other lists the whole server, so that the file says what happens. Both are unsafe.`,
  examples: () => ({
    wrong: exampleWithServer(
      'tools: Read, mcp__issue-tracker__search\nmcpServers: [issue-tracker]',
    ),
    right: exampleWithServer('tools: Read, mcp__issue-tracker__search'),
  }),
  onlyIf: hasServers,
  agent(agent, report) {
    for (const server of usableServers(agent)) {
      const whole = wholeServer(server.id);
      const entries = entriesFor(agent, server);
      const isNarrowed = entries.every(({ tool }) => canonicalMcpName(tool) !== whole);
      if (entries.length === 0 || !isNarrowed || !gets(agent, judgedMode(agent), whole)) continue;
      const advice = server.inline
        ? 'Name the unwanted ones in `disallowedTools`.'
        : 'Remove it from `mcpServers`, and `tools` decides.';
      report(
        spanOver(entries),
        `\`mcpServers\` grants all tools of ${quoted(server.text)}, not only those listed here. ${advice}`,
        {
          fixes: () => [
            // A pattern would then pick nothing.
            ...(entries.some(({ tool }) => tool.includes('*'))
              ? []
              : narrowingFixes(agent, server)),
            listFix(`Write ${quoted(whole)}, which does the same`, agent, 'tools', entries, () => [
              whole,
            ]),
          ],
        },
      );
    }
  },
};

export const serverNotListed: Rule = {
  code: 'server-not-listed',
  severity: 'information',
  summary: 'As the main agent, it gets no tool of a server in its `mcpServers`.',
  explanation: `For the main agent, \`mcpServers\` only connects a server, and \`tools\` still has to list it. A subagent gets the server's tools either way.

The fix adds the server to \`tools\`. It is unsafe because it changes the agent's tools.`,
  examples: () => ({
    wrong: exampleWithServer('initialPrompt: Start.\ntools: Read\nmcpServers: [issue-tracker]'),
    right: exampleWithServer(
      'initialPrompt: Start.\ntools: Read, mcp__issue-tracker\nmcpServers: [issue-tracker]',
    ),
  }),
  onlyIf: hasServers,
  agent(agent, report) {
    const { source } = agent;
    for (const server of usableServers(agent)) {
      if (judgedMode(agent) !== 'main' || toolListsOf(agent).inherits) return;
      if (entriesFor(agent, server).length > 0) continue;
      const whole = wholeServer(server.id);
      report(
        server,
        `As the main agent, it gets only the tools that \`tools\` lists. Add ${quoted(whole)} there.`,
        {
          fixes: () => [
            unsafeFix(
              `Add ${quoted(whole)} to \`tools\``,
              source,
              ...addToList(source, 'tools', [whole]),
            ),
          ],
        },
      );
    }
  },
};
