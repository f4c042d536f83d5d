import type { Agent } from '../../claude/agents/agent';
import {
  choiceRefusal,
  chooseTools,
  type ToolChoice,
  toolChoicesOf,
} from '../../editing/refactorings/choose-tools';
import { type EditorChanges, toEditorChanges } from '../editor-changes';
import type { Feature } from '../feature';
import type { AgentRef, Lens } from '../lens';

interface Refused {
  readonly refusal: string;
}

function withAgent<Answer>(
  lens: Lens,
  ref: AgentRef,
  answer: (agent: Agent) => Answer,
): Answer | Refused {
  const agent = lens.agentAt(ref);
  if (!agent) return { refusal: 'This file is not an agent.' };
  const refusal = choiceRefusal(agent);
  return refusal ? { refusal } : answer(agent);
}

export const toolsPicker = {
  requests: {
    toolChoices: (lens: Lens, ref: AgentRef): { name: string; choices: ToolChoice[] } | Refused =>
      withAgent(lens, ref, (agent) => ({ name: agent.name, choices: toolChoicesOf(agent) })),
    chooseTools: (
      lens: Lens,
      { ref, entries }: { ref: AgentRef; entries: string[] },
    ): EditorChanges | Refused =>
      withAgent(lens, ref, (agent) => {
        const change = chooseTools(agent, entries);
        return 'refusal' in change ? change : toEditorChanges(lens.host, [change]);
      }),
  },
} satisfies Feature;
