import type { Refused } from '../../editing/creation/drafts';
import {
  choiceRefusal,
  chooseTools,
  type ToolChoice,
  toolChoicesOf,
} from '../../editing/refactorings/choose-tools';
import { type EditorChanges, toEditorChanges } from '../editor-changes';
import type { Feature } from '../feature';
import type { AgentRef, Lens } from '../lens';
import { withAgent } from '../with-agent';

export const toolsPicker = {
  requests: {
    toolChoices: (lens: Lens, ref: AgentRef): { name: string; choices: ToolChoice[] } | Refused =>
      withAgent(lens, ref, choiceRefusal, (agent) => ({
        name: agent.name,
        choices: toolChoicesOf(agent),
      })),
    chooseTools: (
      lens: Lens,
      { ref, entries }: { ref: AgentRef; entries: string[] },
    ): EditorChanges | Refused =>
      withAgent(lens, ref, choiceRefusal, (agent) => {
        const change = chooseTools(agent, entries);
        return 'refusal' in change ? change : toEditorChanges(lens.host, [change]);
      }),
  },
} satisfies Feature;
