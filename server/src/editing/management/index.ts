import type { Agent } from '../../claude/agents/agent';
import type { Workspace } from '../../claude/session';
import { colorPlans, modelPlans } from './fields';
import { copyToProjectPlans, deletePlans, duplicatePlans, movePlans } from './files';
import type { Plan } from './plan';
import { disablePlans, enablePlans, setDefaultPlans, unsetDefaultPlans } from './settings';

interface Circumstances {
  readonly workspaces: readonly Workspace[];
  /** What the user has typed, for a command that asks. */
  readonly typed?: string;
}

/** The commands that change files, each with the ways in which it can be carried out. */
export const PLANNERS = {
  duplicateAgent: (agent, { typed }) => duplicatePlans(agent, typed),
  deleteAgent: deletePlans,
  moveAgent: (agent, { workspaces }) => movePlans(agent, workspaces),
  copyToProject: (agent, { workspaces }) => copyToProjectPlans(agent, workspaces),
  changeModel: (agent, { typed }) => modelPlans(agent, typed),
  changeColor: colorPlans,
  disableAgent: disablePlans,
  enableAgent: enablePlans,
  setDefaultAgent: setDefaultPlans,
  unsetDefaultAgent: unsetDefaultPlans,
} satisfies Record<string, (agent: Agent, circumstances: Circumstances) => Plan[]>;
