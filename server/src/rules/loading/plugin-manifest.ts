import type { Agent } from '../../claude/agents/agent';
import { LOAD_FAULTS } from '../../claude/agents/load-fault';
import type { Change } from '../../claude/changes';
import { portableRelative } from '../../claude/paths';
import { manifestPath } from '../../claude/plugins/plugins';
import { readJsonObject } from '../../claude/syntax/json';
import { setJsonValue } from '../../claude/syntax/json-edits';
import { topOf } from '../../claude/syntax/tree';
import { mayBeMisread } from '../conditions';
import { fileFix } from '../fixes';
import { exampleAgent, type Rule } from '../rule';
import { firstLineOf, SKIPS } from './outcome';

function listInManifest({ host, plugin, source }: Agent): Change | undefined {
  if (!plugin) return undefined;
  const manifest = manifestPath(host, plugin.root);
  const { agents } = readJsonObject(host, manifest);
  const path = `./${portableRelative(host, plugin.root, source.path)}`;
  if (Array.isArray(agents)) return setJsonValue(host, manifest, ['agents', -1], path);
  return typeof agents === 'string'
    ? setJsonValue(host, manifest, ['agents'], [agents, path])
    : undefined;
}

const examplePlugin = (...agents: string[]): Record<string, string> => ({
  '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', agents }),
  'agents/planner.md': exampleAgent('', 'planner'),
  'agents/reviewer.md': exampleAgent(''),
});

export const unlistedAgent: Rule = {
  code: 'unlisted-agent',
  severity: 'error',
  summary: "A file among a plugin's agents is not in its manifest's list, or lies behind a link.",
  explanation: `The \`agents\` key of \`plugin.json\` replaces the search of the \`agents/\` folder, so a file that it does not name is not loaded. Without that key the folder is searched, but no symbolic link in it is followed.

The fix adds the file to the list. It is unsafe because it may have been left out on purpose.`,
  examples: () => ({
    wrong: examplePlugin('./agents/planner.md'),
    right: examplePlugin('./agents/planner.md', './agents/reviewer.md'),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    if (agent.fault === 'link') {
      const message = `${SKIPS}, because ${LOAD_FAULTS.link}. Put the file itself there, or list it under \`agents\` in \`plugin.json\`.`;
      report(firstLineOf(agent), message, { isSoleCause: true });
    }
    if (agent.fault !== 'unlisted') return;
    report(
      firstLineOf(agent),
      "Claude Code skips this agent, because `agents` in the plugin's manifest leaves it out. List it there, or remove that key to load the whole folder.",
      {
        isSoleCause: true,
        fixes: () => fileFix('List it in `plugin.json`', listInManifest(agent)),
      },
    );
  },
};

export const invalidManifest: Rule = {
  code: 'invalid-manifest',
  severity: 'error',
  summary: "Claude Code rejects the plugin's manifest, and so loads none of its agents.",
  explanation: `A \`plugin.json\` must be valid JSON with a \`name\` that has no space. Its \`agents\`, if it has that key, names files and never folders, each starting with \`./\`. To load the whole \`agents/\` folder, leave the key out.`,
  examples: () => ({
    wrong: examplePlugin('./agents/'),
    right: examplePlugin('./agents/planner.md', './agents/reviewer.md'),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    const { host, plugin, fault } = agent;
    if (fault !== 'manifest' || !plugin?.manifestFault) return;
    const place = topOf(manifestPath(host, plugin.root));
    report(
      firstLineOf(agent),
      `${SKIPS}, because it rejects the plugin's manifest: ${plugin.manifestFault}. Correct \`plugin.json\`.`,
      { isSoleCause: true, related: [{ place, message: 'The manifest.' }] },
    );
  },
};
