import type { Agent } from '../../claude/agents/agent';
import { mainArgumentOf, readSample } from '../../claude/trial/sample';
import { describeTrial, guardedTools, planTrial, type Trial } from '../../claude/trial/trial';
import { explainVerdict } from '../../claude/trial/verdict';
import type { Refused } from '../../editing/creation/drafts';
import { runGuards } from '../../host/run-guards';
import { toSignal } from '../convert';
import type { Feature } from '../feature';
import type { AgentRef, Lens } from '../lens';

interface SampleParams {
  readonly ref: AgentRef;
  readonly tool: string;
  /** The tool's main argument, or its whole input as JSON. */
  readonly input: string;
}

function agentAt(lens: Lens, ref: AgentRef): Agent {
  const agent = lens.agentAt(ref);
  if (!agent) throw new Error('This agent is no longer there.');
  return agent;
}

function trialOf(lens: Lens, { ref, tool, input }: SampleParams): Trial {
  const agent = agentAt(lens, ref);
  return planTrial(agent, readSample(agent.session, tool, input));
}

export const guards = {
  requests: {
    guardedTools: (lens, { ref, matcher }: { ref: AgentRef; matcher?: string }) =>
      guardedTools(agentAt(lens, ref), matcher),

    mainArgument: (_lens, { tool }: { tool: string }) => mainArgumentOf(tool) ?? null,

    /** Runs nothing. `commands` is empty if there is nothing to run. */
    planTrial(lens, params: SampleParams): { commands: string } | Refused {
      try {
        const trial = trialOf(lens, params);
        return { commands: trial.guards.length > 0 ? describeTrial(trial) : '' };
      } catch (error) {
        return { refusal: (error as Error).message };
      }
    },

    /** Takes the `commands` that the user has seen. Gives null if it is cancelled. */
    async runTrial(lens, params: SampleParams & { commands: string }, token) {
      if (!lens.isTrusted) throw new Error('The workspace is not trusted.');
      const trial = trialOf(lens, params);
      if (trial.guards.length > 0 && describeTrial(trial) !== params.commands) {
        throw new Error('The hooks have changed since they were shown. Try again.');
      }
      if (token.isCancellationRequested) return null;
      const signal = toSignal(token);
      try {
        const verdict = await runGuards(trial, signal);
        return { ...verdict, explanation: explainVerdict(verdict) };
      } catch (error) {
        if (signal.aborted) return null;
        throw error;
      }
    },
  },
} satisfies Feature;
