import { derived } from '../derived';
import { settingOf } from '../settings/settings';
import { backgroundSwitchedOff } from '../settings/switches';
import { entryOf, scalarAt } from '../syntax/tree';
import { toolListsOf } from '../tools/lists';
import type { Agent } from './agent';
import { defaultAgentOf } from './collection';

export const RUN_MODES = ['background', 'foreground', 'main'] as const;
export type RunMode = (typeof RUN_MODES)[number];

/** Each run mode as it ends a sentence: "It gets Bash in the background". */
export const RUN_MODE_PHRASES: Record<RunMode, string> = {
  background: 'in the background',
  foreground: 'in the foreground',
  main: 'as the main agent',
};

/** Whether a switch such as `background` is on: only `true` and `"true"` count. */
export const isSwitchedOn = (agent: Agent, field: string): boolean =>
  String(scalarAt(agent.fields, field)) === 'true';

/** The mode that the agent really runs in, when its caller asks for this one. */
export function effectiveMode(agent: Agent, mode: RunMode): RunMode {
  if (mode === 'main') return mode;
  if (backgroundSwitchedOff(agent.session)) return 'foreground';
  return isSwitchedOn(agent, 'background') ? 'background' : mode;
}

/** Whether the `agent` setting makes it the main agent of each session. */
export function isDefaultAgent({ session, plugin, name }: Agent): boolean {
  // Only a plugin's agent has a second name, so the others need not read the whole collection.
  return name === (plugin ? defaultAgentOf(session)?.name : settingOf(session, 'agent')?.value);
}

/** The mode that the agent is written for, and that findings are about. */
export const judgedMode = derived((agent: Agent): RunMode => {
  const isMain =
    isDefaultAgent(agent) ||
    (!agent.plugin && entryOf(agent.fields, 'initialPrompt') !== undefined) ||
    toolListsOf(agent).allowed.some(({ tool, specifier }) => tool === 'Agent' && specifier);
  return isMain ? 'main' : effectiveMode(agent, 'background');
});
