import type { Agent } from '../../claude/agents/agent';
import { positionAt } from '../../claude/syntax/lines';
import { declaredMemory } from '../../claude/memory';
import { nodeAt } from '../../claude/syntax/tree';
import { wordOf } from '../../claude/syntax/words';
import { PLANNERS } from '../../editing/management';
import { refusalOf } from '../../editing/management/availability';
import { disallowFlagOf, launchOf, mentionOf } from '../../editing/management/invocation';
import { toUri } from '../convert';
import { toEditorChanges } from '../editor-changes';
import type { Feature } from '../feature';
import type { AgentRef, Lens } from '../lens';

interface About<Command> {
  readonly agent: AgentRef;
  readonly command: Command;
}

/** The answer about an agent, or why the command does not apply to it. */
function answer<Answer>(
  lens: Lens,
  { agent: ref, command }: About<string>,
  give: (agent: Agent) => Answer,
): { refusal: string } | ({ name: string } & Answer) {
  const agent = lens.agentAt(ref);
  if (!agent) return { refusal: 'This file is not an agent, or no longer exists.' };
  const refusal = refusalOf(agent, command);
  return refusal ? { refusal } : { name: agent.name, ...give(agent) };
}

function memoryUri(agent: Agent): string | undefined {
  const folder = declaredMemory(agent)?.folder;
  const file = folder && agent.host.path.join(folder, 'MEMORY.md');
  return file && agent.host.kindOf(file) === 'file' ? toUri(file) : undefined;
}

export const management = {
  requests: {
    /** The ways to carry out a command that changes files. */
    plans: (lens: Lens, params: About<keyof typeof PLANNERS> & { typed?: string }) =>
      answer(lens, params, (agent) => ({
        plans: PLANNERS[params.command](agent, { ...params, workspaces: lens.workspaces }).map(
          ({ changes, opens, ...plan }) => ({
            ...plan,
            changes: toEditorChanges(lens.host, changes),
            opens: opens && toUri(opens),
          }),
        ),
      })),
    /** What the commands that change nothing need to know. */
    agentHandles: (lens: Lens, params: About<string>) =>
      answer(lens, params, (agent) => ({
        mention: mentionOf(agent),
        disallowFlag: disallowFlagOf(agent),
        launch: launchOf(agent),
        memory: memoryUri(agent),
        nameAt: positionAt(agent.source, wordOf(nodeAt(agent.fields, 'name'))?.start ?? 0),
      })),
  },
} satisfies Feature;
