import type { Agent } from '../agents/agent';
import type { RunMode } from '../agents/run-mode';
import { MODELS_WITH_TASK_LIST } from '../facts/models';
import { TASK_LIST_TOOLS } from '../facts/tools';
import { modelOf, sessionModel } from '../model';
import { isFalsy, switchOf, variableOf } from '../settings/settings';

/** The session's tools for a task list. They follow its model, and never a subagent's own. */
export function taskListTools(agent: Agent, mode: RunMode): readonly string[] {
  const { session } = agent;
  const model = (mode === 'main' ? modelOf(agent, mode) : sessionModel(session)).value;
  const isOn =
    MODELS_WITH_TASK_LIST.test(model) || switchOf(session, 'CLAUDE_CODE_ENABLE_TODO_TOOLS');
  if (!isOn) return [];
  const tasks = variableOf(session, 'CLAUDE_CODE_ENABLE_TASKS');
  return tasks && isFalsy(tasks.value) ? ['TodoWrite'] : TASK_LIST_TOOLS;
}
