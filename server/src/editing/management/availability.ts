// Which commands apply to an agent. Menus and quick picks leave out the others.
import { type Agent, isEditable } from '../../claude/agents/agent';
import { statusOf } from '../../claude/agents/collection';
import { isDefaultAgent } from '../../claude/agents/run-mode';
import { hooksFor } from '../../claude/hooks/applying';
import { declaredMemory } from '../../claude/memory';
import { agentDenials } from '../../claude/settings/permissions';
import { hasReadableFields } from '../same-fields';

/** What a command needs, and what is the matter with an agent that lacks it. */
type Need = readonly [isMet: (agent: Agent) => boolean, otherwise: string];

const FILE: Need = [({ file }) => file !== undefined, 'is built in, so it has no file'];
const OWN: Need = [isEditable, 'is managed or installed, so it is not yours to change'];
const READABLE: Need = [hasReadableFields, 'has no frontmatter that can be read'];
const LOADS: Need = [({ fault }) => !fault, 'does not load'];
const WINS: Need = [
  (agent) => statusOf(agent) !== 'shadowed',
  'is shadowed, so its name means another agent',
];
const IN_PLACE: Need = [
  ({ origin }) => origin.plugin !== undefined || !origin.listed,
  'is in a collection, where Claude Code does not look',
];

const isDisabled = ({ session, name }: Agent): boolean => agentDenials(session, name).length > 0;

const isGuarded = (agent: Agent): boolean =>
  hooksFor(agent).some(({ handler }) => handler.group.event === 'PreToolUse');

const EDITABLE = [FILE, OWN, READABLE];
const ANSWERS = [LOADS, WINS, IN_PLACE];

const NEEDS: Readonly<Record<string, readonly Need[]>> = {
  duplicateAgent: EDITABLE,
  renameAgent: EDITABLE,
  changeModel: EDITABLE,
  changeColor: EDITABLE,
  chooseTools: EDITABLE,
  deleteAgent: [FILE, OWN],
  moveAgent: [FILE, OWN],
  copyToProject: [[({ plugin }) => plugin?.isInstalled === true, 'is in no installed plugin']],
  copyAsJson: [FILE, LOADS],
  disableAgent: [...ANSWERS, [(agent) => !isDisabled(agent), 'is disabled already']],
  enableAgent: [...ANSWERS, [isDisabled, 'is not disabled']],
  setDefaultAgent: [...ANSWERS, [(agent) => !isDefaultAgent(agent), 'is the default already']],
  unsetDefaultAgent: [...ANSWERS, [isDefaultAgent, 'is not the default agent']],
  copyMention: ANSWERS,
  copyDisallowFlag: ANSWERS,
  runInTerminal: ANSWERS,
  openMemory: [[(agent) => declaredMemory(agent) !== undefined, 'has no memory']],
  tryHook: [[isGuarded, 'has no PreToolUse hook']],
};

const unmetNeed = (agent: Agent, command: string): Need | undefined =>
  NEEDS[command]?.find(([isMet]) => !isMet(agent));

/** Why a command does not apply to the agent. One that is not listed here applies to all. */
export function refusalOf(agent: Agent, command: string): string | undefined {
  const need = unmetNeed(agent, command);
  return need && `${agent.name} ${need[1]}.`;
}

export function commandsFor(agent: Agent): string[] {
  return Object.keys(NEEDS).filter((command) => !unmetNeed(agent, command));
}
