import { type Agent, placeIn } from '../agents/agent';
import { effectiveMode, type RunMode } from '../agents/run-mode';
import { MEMORY_TOOLS, SEARCH_TOOLS, TASK_LIST_TOOLS, type ToolFacts } from '../facts/tools';
import { memoryOf } from '../memory';
import { denies, type DenyRule, toolDenials } from '../settings/permissions';
import { placeOfSetting, whereSet } from '../settings/settings';
import { spawnDepthLimit, toolSwitchedOff } from '../settings/switches';
import { type Place, stringAt } from '../syntax/tree';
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
import { entryFor, toolListsOf } from './lists';
import { taskListTools } from './task-list';

const placeOfListing = (agent: Agent, name: string): Place | undefined =>
  placeIn(agent, entryFor(toolListsOf(agent).allowed, name));

/** Monitor runs commands too, so it goes wherever Bash is taken away. */
const goesWithBash = (name: string): boolean => name === 'Monitor';

const denialOf = (agent: Agent, name: string): DenyRule | undefined =>
  toolDenials(agent.session).find(
    (rule) => denies(rule, name) || (goesWithBash(name) && denies(rule, 'Bash')),
  );

function byLists(agent: Agent, name: string): Verdict {
  const { allowed, inherits, removals } = toolListsOf(agent);
  const removal = entryFor(removals, name) ?? (goesWithBash(name) && entryFor(removals, 'Bash'));
  if (removal) return disallowedBy(agent, removal);
  if (inherits) return INHERITED;
  const listing = entryFor(allowed, name);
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
  if (name === 'Agent') return byDepthLimit(agent);
  if (reach === 'background') return undefined;
  const place = placeOfListing(agent, name);
  if (name === 'ExitPlanMode') {
    if (!agent.plugin && stringAt(agent.fields, 'permissionMode') === 'plan') return undefined;
    return removed('subagent', 'A subagent gets it only with `permissionMode: plan`.', place);
  }
  if (reach === 'main') return removed('subagent', 'No subagent gets it.', place);
  if (effectiveMode(agent, mode) === 'foreground') return undefined;
  return removed('background', 'A subagent in the background does not get it.', place);
}

function byDepthLimit({ session }: Agent): Verdict | undefined {
  const { value, setting } = spawnDepthLimit(session);
  if (value > 1 || !setting) return undefined;
  const reason = `The depth limit in ${whereSet(session, setting)} lets no subagent start another.`;
  return removed('settings', reason, placeOfSetting(setting));
}

function bySettings(agent: Agent, mode: RunMode, name: string): Verdict | undefined {
  const { session } = agent;
  const off = toolSwitchedOff(session, name);
  if (off)
    return removed('settings', `Switched off in ${whereSet(session, off)}.`, placeOfSetting(off));
  const denial = denialOf(agent, name);
  // A subagent in plan mode always has a way out of it.
  if (!denial || (name === 'ExitPlanMode' && mode !== 'main')) return undefined;
  const denied = deniedBy(agent, denial);
  if (!SEARCH_TOOLS.includes(name) || !searchesWithoutBash(agent)) return denied;
  return granted('settings', `Listed, but calls are refused. ${denied.reason}`, denied.place);
}

const isWindows = (agent: Agent): boolean => agent.session.workspace.platform === 'win32';

/** Claude Code hands such an agent the Grep and Glob that it lists, although the session has none. */
const searchesWithoutBash = (agent: Agent): boolean =>
  !isWindows(agent) && !toolListsOf(agent).inherits && byLists(agent, 'Bash').status === 'removed';

function byAvailability(
  agent: Agent,
  mode: RunMode,
  { name, needs }: ToolFacts,
): Verdict | undefined {
  if (needs) {
    const isTaskTool = name === 'TodoWrite' || TASK_LIST_TOOLS.includes(name);
    const isThere = isTaskTool
      ? taskListTools(agent, mode).includes(name)
      : name === 'PowerShell' && isWindows(agent);
    return isThere ? undefined : conditional(`Needs ${needs}.`, placeOfListing(agent, name));
  }
  if (!SEARCH_TOOLS.includes(name)) return undefined;
  if (isWindows(agent) || denialOf(agent, 'Bash') || searchesWithoutBash(agent)) return undefined;
  return toolListsOf(agent).inherits
    ? conditional('Only on Windows. Elsewhere an agent must list it, and have no Bash.')
    : conditional(
        'Only on Windows. Elsewhere an agent that has Bash searches with Bash.',
        placeOfListing(agent, name),
      );
}

/** The first stage that takes the tool away, or else what grants it. */
export function decideBuiltIn(agent: Agent, mode: RunMode, tool: ToolFacts): Verdict {
  const verdict = byLists(agent, tool.name);
  if (verdict.status === 'removed') return verdict;
  return (
    bySubagentFilters(agent, mode, tool) ??
    bySettings(agent, mode, tool.name) ??
    byAvailability(agent, mode, tool) ??
    verdict
  );
}
