import type { Agent } from '../../claude/agents/agent';
import type { Change } from '../../claude/changes';
import { declaredMemory, MEMORY_SCOPES, memoryFolder, type MemoryScope } from '../../claude/memory';
import { isSamePath } from '../../claude/paths';
import { isInTheWay } from './own-file';
import { type Outcome, type Renaming, shown } from './renaming';

interface Folders {
  readonly scope: MemoryScope;
  readonly from: string;
  readonly to: string;
}

/** The folders of both names: in each scope, and wherever Claude Code may have been started. */
function foldersOf({ agent, readings, name }: Renaming): Folders[] {
  const all = readings.flatMap(({ session }) =>
    MEMORY_SCOPES.flatMap((scope) => {
      const [from, to] = [agent.name, name].map((each) => memoryFolder(session, scope, each));
      return from && to && from !== to ? [{ scope, from, to }] : [];
    }),
  );
  return [...new Map(all.map((folders) => [folders.from, folders])).values()];
}

const userOf = ({ agent, others }: Renaming, folder: string): Agent | undefined =>
  others.find((other) => isSamePath(agent.host, declaredMemory(other)?.folder ?? '', folder));

/** A folder of the new name that exists, or that another agent will write to. */
export function takenMemoryFolder(renaming: Renaming): string | undefined {
  const { host } = renaming.agent;
  const declared = declaredMemory(renaming.agent)?.scope;
  return foldersOf(renaming).find(
    ({ scope, from, to }) =>
      isInTheWay(host, from, to) || (scope === declared && userOf(renaming, to)),
  )?.to;
}

/** Moves what the agent has learnt, also under an earlier `memory` scope, but no other agent's. */
export function memoryOutcome(renaming: Renaming): Outcome {
  const { agent } = renaming;
  const declared = declaredMemory(agent)?.scope;
  const changes: Change[] = [];
  const warnings: string[] = [];
  for (const { scope, from, to } of foldersOf(renaming)) {
    if (agent.host.kindOf(from) !== 'folder') continue;
    // In the home folder, that may be the memory of a namesake in another project.
    if (scope === 'user' && declared !== 'user') continue;
    const sharer = userOf(renaming, from);
    if (!sharer) changes.push({ kind: 'move', file: from, to });
    else if (scope === declared) {
      warnings.push(
        `The memory in ${shown(agent, from)} stays there, since ${shown(agent, sharer.source.path)} uses it too.`,
      );
    }
  }
  return { changes, warnings };
}
