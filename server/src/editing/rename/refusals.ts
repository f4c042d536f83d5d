import { type Agent, isEditable } from '../../claude/agents/agent';
import { LOAD_FAULTS, NAME_FAULTS, nameFaultOf } from '../../claude/agents/load-fault';
import { FORK_AGENT } from '../../claude/facts/built-in-agents';
import { isPlainName } from '../../claude/references/respell';
import { quoted } from '../../claude/wording';
import { hasReadableFields } from '../same-fields';
import { takenMemoryFolder } from './memory';
import { isInTheWay, newPathOf } from './own-file';
import { type Renaming, shown } from './renaming';

/** What most file systems allow, less `.md`. */
const LONGEST_FILE_NAME = 252;

/** Why the agent can take no other name. */
export function agentRefusal(agent: Agent): string | undefined {
  const { name, scope, fault } = agent;
  if (!isEditable(agent)) {
    const kind = scope === 'plugin' ? "an installed plugin's" : `a ${scope}`;
    return `${quoted(name)} is ${kind} agent, which is not yours to rename.`;
  }
  return fault && !hasReadableFields(agent)
    ? `Mend this agent first: ${LOAD_FAULTS[fault]}.`
    : undefined;
}

function spellingRefusal(name: string): string | undefined {
  const fault = nameFaultOf(name);
  if (fault) return `Claude Code does not load an agent whose name ${NAME_FAULTS[fault]}.`;
  if (new TextEncoder().encode(name).length > LONGEST_FILE_NAME) {
    return 'This name is too long for a file or a memory folder.';
  }
  return isPlainName(name)
    ? undefined
    : 'Use letters, digits, `-`, `_` and `.`, without `---`. Tool lists, matchers or file names cannot hold the rest.';
}

/** Why the agent cannot take this name. */
export function nameRefusal(renaming: Renaming): string | undefined {
  const { agent, readings, others, name, ownName } = renaming;
  const spelling = spellingRefusal(ownName);
  if (spelling) return spelling;
  const holder = others.find(
    (other) => other.name === name && readings.some(({ session }) => session === other.session),
  );
  if (holder?.file) return `${quoted(name)} is taken by ${shown(agent, holder.file)}.`;
  if (holder || name === FORK_AGENT) return `${quoted(name)} is taken by a built-in agent.`;
  const path = newPathOf(renaming);
  if (isInTheWay(agent.host, agent.source.path, path))
    return `${shown(agent, path)} exists already.`;
  const folder = takenMemoryFolder(renaming);
  return folder && `${quoted(name)} is taken by the memory in ${shown(agent, folder)}.`;
}
