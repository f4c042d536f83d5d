import type { Result } from '../../../server/src/protocol';
import { toItems } from '../tools-picker';
import { type Choice, type Frame, type Outcome, pickMany, pickOne } from './prompts';

/** No list stands for all tools. */
type Tools = readonly string[] | undefined;

interface ToolsQuestion {
  readonly current: Tools;
  readonly readOnly: readonly string[];
  readonly listAll: () => Promise<Result<'creationTools'>>;
}

const CHOOSE = 'choose';

export async function askTools(frame: Frame, question: ToolsQuestion): Promise<Outcome<Tools>> {
  const { current, readOnly, listAll } = question;
  const isCurrent = (value: unknown): boolean => JSON.stringify(value) === JSON.stringify(current);
  const choices: Choice<Tools | typeof CHOOSE>[] = [
    { label: 'Read-only', description: readOnly.join(', '), value: readOnly },
    {
      label: 'All tools',
      description: 'All that a subagent can have, MCP servers too.',
      value: undefined,
    },
    { label: 'Choose…', value: CHOOSE },
  ];
  if (current && !isCurrent(readOnly)) {
    choices.unshift({
      label: 'These tools',
      description: current.join(', ') || 'None',
      value: current,
    });
  }
  const outcome = await pickOne(frame, 'The tools that it gets', choices, isCurrent);
  if (typeof outcome === 'string') return outcome;
  if (outcome.value !== CHOOSE) return { value: outcome.value };

  const items = toItems(await listAll());
  const picked = await pickMany(frame, 'Pick the tools that this agent needs', items);
  if (picked === 'back') return askTools(frame, question);
  return picked === 'cancel' ? picked : { value: picked.value.flatMap(({ entry }) => entry ?? []) };
}
