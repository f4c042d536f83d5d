import type { Agent } from '../../claude/agents/agent';
import { positionAt } from '../../claude/syntax/lines';
import { declaredMemory } from '../../claude/memory';
import { nameSpanOf } from '../../claude/references/name';
import type { Refused } from '../../editing/creation/drafts';
import { PLANNERS } from '../../editing/management';
import { refusalOf } from '../../editing/management/availability';
import { disallowFlagOf, launchOf, mentionOf } from '../../editing/management/invocation';
import { toUri } from '../convert';
import { toEditorChanges } from '../editor-changes';
import type { Feature } from '../feature';
import type { AgentRef, Lens } from '../lens';
import { withAgent } from '../with-agent';

interface About<Command> {
  readonly agent: AgentRef;
  readonly command: Command;
}

/** These offer each package as a place, or name what breaks in it. */
const ACROSS_PACKAGES: readonly (keyof typeof PLANNERS)[] = [
  'deleteAgent',
  'moveAgent',
  'copyToProject',
];

/** The answer about an agent, or why the command does not apply to it. */
function answer<Answer>(
  lens: Lens,
  { agent: ref, command }: About<string>,
  give: (agent: Agent) => Answer,
): Refused | ({ name: string } & Answer) {
  return withAgent(
    lens,
    ref,
    (agent) => refusalOf(agent, command),
    (agent) => ({ name: agent.name, ...give(agent) }),
  );
}

function memoryUri(agent: Agent): string | undefined {
  const folder = declaredMemory(agent)?.folder;
  const file = folder && agent.host.path.join(folder, 'MEMORY.md');
  return file && agent.host.kindOf(file) === 'file' ? toUri(file) : undefined;
}

export const management = {
  requests: {
    /** The ways to carry out a command that changes files. */
    async plans(lens: Lens, params: About<keyof typeof PLANNERS> & { typed?: string }) {
      if (ACROSS_PACKAGES.includes(params.command)) await lens.packagesFound();
      return answer(lens, params, (agent) => ({
        plans: PLANNERS[params.command](agent, { ...params, workspaces: lens.workspaces }).map(
          ({ changes, opens, ...plan }) => ({
            ...plan,
            changes: toEditorChanges(lens.host, changes),
            opens: opens && toUri(opens),
          }),
        ),
      }));
    },
    /** What the commands that change nothing need to know. */
    agentHandles: (lens: Lens, params: About<string>) =>
      answer(lens, params, (agent) => ({
        mention: mentionOf(agent),
        disallowFlag: disallowFlagOf(agent),
        launch: launchOf(agent),
        memory: memoryUri(agent),
        nameAt: positionAt(agent.source, nameSpanOf(agent).start),
      })),
  },
} satisfies Feature;
