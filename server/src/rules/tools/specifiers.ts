import type { Agent } from '../../claude/agents/agent';
import { isDefaultAgent, judgedMode } from '../../claude/agents/run-mode';
import { TOOLS } from '../../claude/facts/tools';
import { settingsLocations } from '../../claude/settings/settings';
import { asArray, asObject, readJsonObject } from '../../claude/syntax/json';
import { setJsonValue } from '../../claude/syntax/json-edits';
import { entryFor, type ToolEntry, toolListsOf } from '../../claude/tools/lists';
import { MCP_PREFIX } from '../../claude/tools/mcp';
import { decideTool } from '../../claude/tools/resolve';
import { quoted } from '../../claude/wording';
import { hasSpecifiers } from '../conditions';
import { groupsOf, spanOver, textsOf } from '../groups';
import { exampleAgent, type Fix, lossy, type Report, type Rule } from '../rule';
import { reportDead } from './dead-entries';
import { listFix, removalFixes } from './list-fixes';
import { entriesInForce, type ToolField } from './listings';
import { misnamesOf } from './misnames';

export const narrows = ({ specifier }: ToolEntry): boolean =>
  specifier !== undefined && /[^\s*]/.test(specifier);

const IGNORED = 'Claude Code ignores what is in parentheses here';

const ADVICE: Record<ToolField, string> = {
  tools: 'Limit it with a `PreToolUse` hook, or with `permissions` in the settings.',
  disallowedTools: 'Put the rule in `permissions.deny`, or use a `PreToolUse` hook.',
};

/** Visits each tool that a list means only a part of. */
function eachNarrowed(
  agent: Agent,
  field: ToolField,
  visit: (tool: string, entries: ToolEntry[]) => void,
): void {
  const all = entriesInForce(agent, field);
  if (!all.some(narrows)) return;
  for (const entries of groupsOf(all, ({ tool }) => tool)) {
    const [{ tool }] = entries;
    if (entries.every(narrows) && (TOOLS.has(tool) || tool.startsWith(MCP_PREFIX)))
      visit(tool, entries);
  }
}

/** Reports specifiers that a space parts from their tool, as in `Bash (git log)`. */
function checkDetached(agent: Agent, report: Report, field: ToolField, outcome: string): void {
  for (const entry of misnamesOf(agent)[field].filter(({ cause }) => cause === 'specifier')) {
    reportDead(agent, report, {
      field,
      entries: [entry],
      severity: field === 'tools' ? 'error' : 'warning',
      problem: `${IGNORED}, so the entry before it ${outcome} the whole tool.`,
      advice: ADVICE[field],
      fixes: () => removalFixes(agent, field, [entry]).map(lossy),
    });
  }
}

const wholeToolFix = (agent: Agent, field: ToolField, tool: string, entries: ToolEntry[]): Fix =>
  lossy(listFix(`Write ${quoted(tool)}, which does the same`, agent, field, entries, () => [tool]));

export const ignoredSpecifier: Rule = {
  code: 'ignored-specifier',
  severity: 'error',
  summary: 'A specifier in `tools` limits nothing.',
  explanation: `\`Bash(git log:*)\` in \`tools\` grants all of Bash, and \`Edit(src/**)\` all of Edit. To limit one agent, give it a \`PreToolUse\` hook. To limit the whole session, use \`permissions\` in the settings.

The fix writes the bare name, so that the file says what happens. Only an editor offers it, because the limit that was meant is still missing, and is no longer written down.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read, Bash(git log:*)'),
    right: exampleAgent('tools: Read, Bash'),
  }),
  agent(agent, report) {
    checkDetached(agent, report, 'tools', 'grants');
    eachNarrowed(agent, 'tools', (tool, entries) => {
      if (tool === 'Agent' || decideTool(agent, judgedMode(agent), tool).status === 'removed')
        return;
      const message = `${IGNORED}, so the agent gets all of ${quoted(tool)}. ${ADVICE.tools}`;
      report(spanOver(entries), message, {
        fixes: () => [wholeToolFix(agent, 'tools', tool, entries)],
      });
    });
  },
};

function moveToSettings(agent: Agent, entries: readonly ToolEntry[]): Fix[] {
  const { host, session, scope } = agent;
  const file = settingsLocations(session).find(({ level }) => level === scope)?.path;
  if (file === undefined) return [];
  const denied = asArray(asObject(readJsonObject(host, file).permissions).deny);
  const rules = [...new Set([...denied, ...textsOf(entries)])];
  const denial = setJsonValue(host, file, ['permissions', 'deny'], rules);
  const title = 'Move to `permissions.deny`, for the whole session';
  const fix = listFix(title, agent, 'disallowedTools', entries, () => []);
  return denial ? [{ ...fix, changes: [...fix.changes, denial] }] : [];
}

export const wholeToolRemoved: Rule = {
  code: 'whole-tool-removed',
  severity: 'warning',
  summary: 'A specifier in `disallowedTools` removes the whole tool.',
  explanation: `\`Bash(rm *)\` in \`disallowedTools\` takes all of Bash away, not only \`rm\`. Such a rule works as written in \`permissions.deny\`, where it holds for the whole session. For one agent, use a \`PreToolUse\` hook.

One fix writes the bare name, so that the file says what happens. The other moves the rule to the settings, which gives the tool back. Only an editor offers them, since only you know which you meant.`,
  examples: () => ({
    wrong: exampleAgent('disallowedTools: Bash(rm *)'),
    right: exampleAgent('disallowedTools: Bash'),
  }),
  agent(agent, report) {
    checkDetached(agent, report, 'disallowedTools', 'removes');
    eachNarrowed(agent, 'disallowedTools', (tool, entries) => {
      const { inherits, allowed } = toolListsOf(agent);
      if (!inherits && TOOLS.has(tool) && !entryFor(allowed, tool)) return;
      const message = `${IGNORED}, so the agent loses all of ${quoted(tool)}. ${ADVICE.disallowedTools}`;
      report(spanOver(entries), message, {
        fixes: () => [
          wholeToolFix(agent, 'disallowedTools', tool, entries),
          ...moveToSettings(agent, entries),
        ],
      });
    });
  },
};

export const agentListNeedsMain: Rule = {
  code: 'agent-list-needs-main',
  severity: 'information',
  summary: '`Agent(a, b)` limits only the main agent.',
  explanation: `\`Agent(a, b)\` in \`tools\` limits which agents can be started only while this one runs the session, through \`claude --agent\` or the \`agent\` setting. Started as a subagent, it can start any agent. To stop that, leave \`Agent\` out of its tools.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read, Agent(Explore)'),
    right: {
      '.claude/agents/reviewer.md': exampleAgent('tools: Read, Agent(Explore)'),
      '.claude/settings.json': '{ "agent": "reviewer" }\n',
    },
  }),
  onlyIf: hasSpecifiers,
  agent(agent, report) {
    eachNarrowed(agent, 'tools', (tool, entries) => {
      if (tool !== 'Agent' || isDefaultAgent(agent)) return;
      report(
        spanOver(entries),
        'This limit holds only for the main agent, as under `claude --agent`. As a subagent, it can start any agent.',
      );
    });
  },
};
