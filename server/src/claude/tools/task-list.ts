import type { Agent } from '../agents/agent';
import { defaultAgentOf } from '../agents/collection';
import type { RunMode } from '../agents/run-mode';
import { MODELS_WITH_TASK_LIST } from '../facts/models';
import { TASK_LIST_TOOLS } from '../facts/tools';
import { modelId, modelOf } from '../model';
import { isFalsy, switchOf, variableOf } from '../settings/settings';
import { sessionModel } from '../settings/switches';

/** The session's tools for a task list. They follow its model, and never a subagent's own. */
export function taskListTools(agent: Agent, mode: RunMode): readonly string[] {
  const { session } = agent;
  const main = mode === 'main' ? agent : defaultAgentOf(session);
  const model = main ? modelOf(main, 'main').value : modelId(String(sessionModel(session)?.value));
  const isOn =
    MODELS_WITH_TASK_LIST.test(model) || switchOf(session, 'CLAUDE_CODE_ENABLE_TODO_TOOLS');
  if (!isOn) return [];
  const tasks = variableOf(session, 'CLAUDE_CODE_ENABLE_TASKS');
  return tasks && isFalsy(tasks.value) ? ['TodoWrite'] : TASK_LIST_TOOLS;
}
