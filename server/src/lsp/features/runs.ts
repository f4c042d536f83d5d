import { detailsOf, resumePromptOf, startOf, summaryOf, titleOf } from '../../claude/runs/wording';
import { shortened } from '../../claude/wording';
import { RunReader } from '../../host/transcripts';
import { toUri } from '../convert';
import type { Feature } from '../feature';
import type { AgentRef } from '../lens';

const MOST_RUNS = 20;
const TASK_IN_TOOLTIP = 400;

const reader = new RunReader();

export const runs = {
  requests: {
    async agentRuns(lens, ref: AgentRef) {
      const agent = lens.agentAt(ref);
      const found = agent ? await reader.runsOf(agent.session, agent.name, MOST_RUNS) : [];
      return found.map((run) => ({
        title: titleOf(run),
        caption: [startOf(run), ...summaryOf(run)].join(' · '),
        tooltip: [
          `${shortened(run.task ?? titleOf(run), TASK_IN_TOOLTIP)}\n`,
          `Started: ${startOf(run)}`,
          ...detailsOf(run).map(([label, value]) => `${label}: ${value}`),
        ].join('\n'),
        wasBlocked: run.blockedCalls > 0,
        transcriptUri: toUri(run.transcript),
        sessionId: run.sessionId,
        resumePrompt: resumePromptOf(run),
      }));
    },
  },
} satisfies Feature;
