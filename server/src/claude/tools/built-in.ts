import { type Agent, placeIn } from '../agents/agent';
import type { RunMode } from '../agents/run-mode';
import { MEMORY_TOOLS, SEARCH_TOOLS, type ToolFacts } from '../facts/tools';
import { memoryOf } from '../memory';
import { type DenyRule, toolDenials } from '../settings/permissions';
import { placeOfSetting, whereSet } from '../settings/settings';
import { spawnDepthLimit } from '../settings/switches';
import { stringAt } from '../syntax/tree';
import {
  conditional,
  deniedBy,
  disallowedBy,
  granted,
  INHERITED,
  listedIn,
  notListed,
  placeOfField,
  removed,
  type Verdict,
} from './decision';
import { type ToolEntry, toolListsOf } from './lists';

const listingOf = (agent: Agent, name: string): ToolEntry | undefined =>
  toolListsOf(agent).allowed.find(({ tool }) => tool === name);

/** Monitor runs commands too, so it goes wherever Bash is taken away. */
const takesAway = (tool: string, name: string): boolean =>
  tool === name || (tool === 'Bash' && name === 'Monitor');

const removalOf = (agent: Agent, name: string): ToolEntry | undefined =>
  toolListsOf(agent).removals.find(({ tool }) => takesAway(tool, name));

const denialOf = (agent: Agent, name: string): DenyRule | undefined =>
  toolDenials(agent.session).find(({ tool }) => takesAway(tool, name));

function byLists(agent: Agent, name: string): Verdict {
  const removal = removalOf(agent, name);
  if (removal) return disallowedBy(agent, removal);
  if (toolListsOf(agent).inherits) return INHERITED;
  const listing = listingOf(agent, name);
  if (listing) return listedIn(agent, listing);
  if (!MEMORY_TOOLS.includes(name) || !memoryOf(agent)) return notListed(agent);
  return granted('memory', 'Added by `memory`.', placeOfField(agent, 'memory'));
}

function bySubagentFilters(
  agent: Agent,
  mode: RunMode,
  { name, reach }: ToolFacts,
): Verdict | undefined {
  if (mode === 'main') return undefined;
  const place = placeIn(agent, listingOf(agent, name));
  if (name === 'ExitPlanMode') {
    if (!agent.plugin && stringAt(agent.fields, 'permissionMode') === 'plan') return undefined;
    return removed('subagent', 'A subagent gets it only with `permissionMode: plan`.', place);
  }
  if (reach === 'main') return removed('subagent', 'No subagent gets it.', place);
  if (name === 'ExitWorktree' && stringAt(agent.fields, 'isolation') === 'worktree') {
    return removed(
      'subagent',
      'An isolated agent stays in its worktree.',
      placeOfField(agent, 'isolation'),
    );
  }
  if (reach === 'foreground' && mode === 'background') {
    return removed('background', 'A subagent in the background does not get it.', place);
  }
  return name === 'Agent' ? byDepthLimit(agent) : undefined;
}

function byDepthLimit({ session }: Agent): Verdict | undefined {
  const { value, setting } = spawnDepthLimit(session);
  if (value > 1 || !setting) return undefined;
  const reason = `The depth limit in ${whereSet(session, setting)} lets no subagent start another.`;
  return removed('settings', reason, placeOfSetting(setting));
}

function bySettings(agent: Agent, name: string): Verdict | undefined {
  const denial = denialOf(agent, name);
  return denial && deniedBy(agent, denial);
}

function byAvailability(agent: Agent, { name, needs }: ToolFacts): Verdict | undefined {
  const isWindows = agent.session.workspace.platform === 'win32';
  const place = placeIn(agent, listingOf(agent, name));
  if (needs)
    return isWindows && name === 'PowerShell' ? undefined : conditional(`Needs ${needs}.`, place);
  if (!SEARCH_TOOLS.includes(name) || isWindows || denialOf(agent, 'Bash')) return undefined;
  if (toolListsOf(agent).inherits) {
    return conditional('Only on Windows. Elsewhere an agent must list it, and have no Bash.');
  }
  if (byLists(agent, 'Bash').status === 'removed') return undefined;
  return conditional(
    'Only on Windows. Elsewhere an agent that has Bash searches with Bash.',
    place,
  );
}

/** The first stage that takes the tool away, or else what grants it. */
export function decideBuiltIn(agent: Agent, mode: RunMode, tool: ToolFacts): Verdict {
  const verdict = byLists(agent, tool.name);
  if (verdict.status === 'removed') return verdict;
  return (
    bySubagentFilters(agent, mode, tool) ??
    bySettings(agent, tool.name) ??
    byAvailability(agent, tool) ??
    verdict
  );
}
