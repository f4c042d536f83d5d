import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Location } from 'vscode-languageserver';
import type { Agent } from '../../claude/agents/agent';
import { derived } from '../../claude/derived';
import { refusalOf } from '../../editing/management/availability';
import { agentsAcross } from '../../editing/tree/agents';
import { type Group, groupAgents } from '../../editing/tree/groups';
import { type Part, partsOf } from '../../editing/tree/parts';
import { type AgentSummary, choiceOf, summaryOf } from '../../editing/tree/row';
import { toLocation, toUri } from '../convert';
import type { Feature } from '../feature';
import type { AgentRef, Lens } from '../lens';

interface PartRow extends Omit<Part, 'place'> {
  readonly location: Location | undefined;
}

interface AgentRow extends AgentSummary {
  readonly kind: 'agent';
  readonly ref: AgentRef;
  readonly parts: readonly PartRow[];
}

/** A row needs its file's findings. After this many, waiting requests are served. */
const ROWS_PER_TURN = 20;

function refOf({ file, name, session }: Agent): AgentRef {
  if (file !== undefined) return { uri: toUri(file) };
  return { uri: toUri(session.workspace.root), builtIn: name };
}

const rowOf = derived((agent: Agent): AgentRow => ({
  kind: 'agent',
  ref: refOf(agent),
  ...summaryOf(agent),
  parts: partsOf(agent).map(({ place, ...part }) => ({
    ...part,
    location: place && toLocation(agent.host, place),
  })),
}));

const agentsIn = (lens: Lens): readonly Agent[] =>
  agentsAcross(lens.workspaces, (path) => lens.workspaceOf(path));

async function agentTree(lens: Lens): Promise<Group<AgentRow>[]> {
  for (const [index, agent] of agentsIn(lens).entries()) {
    rowOf(agent);
    if (index % ROWS_PER_TURN === ROWS_PER_TURN - 1) await nextTurn();
  }
  // Asked for again, as a file may have changed between the turns.
  return groupAgents(agentsIn(lens), rowOf);
}

export const tree = {
  requests: {
    agentTree,
    /** The agents that a command applies to, for a quick pick. */
    agentChoices: (lens: Lens, { command }: { command: string }) =>
      agentsIn(lens)
        .filter((agent) => !refusalOf(agent, command))
        .map((agent) => ({ ref: refOf(agent), ...choiceOf(agent) })),
    isAgent: (lens: Lens, ref: AgentRef) => lens.agentAt(ref) !== undefined,
  },
} satisfies Feature;
