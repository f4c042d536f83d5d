// Model, effort, permission mode, turns and isolation.
import type { Agent } from '../../claude/agents/agent';
import type { RunMode } from '../../claude/agents/run-mode';
import { byField, type Choice, effortOf, modelOf } from '../../claude/model';
import { type PermissionChoice, permissionModeOf } from '../../claude/permission-mode';
import { findViolations } from '../../claude/schema/violations';
import { entryOf, scalarAt } from '../../claude/syntax/tree';
import { placeOfField } from '../../claude/tools/decision';
import { type Fact, noteAt } from './note';

export type Running = Record<'model' | 'effort' | 'permissionMode' | 'turns' | 'isolation', Fact>;

function fieldChoice(
  agent: Agent,
  mode: RunMode,
  field: string,
  otherwise: string,
): PermissionChoice {
  if (!entryOf(agent.fields, field)) return { value: otherwise, reason: `It has no \`${field}\`.` };
  const written = scalarAt(agent.fields, field) ?? '';
  if (findViolations({ [field]: written }).some(({ path }) => path.length > 0)) {
    const reason = `The value of \`${field}\` is not valid, and is ignored.`;
    return { value: otherwise, reason, place: placeOfField(agent, field) };
  }
  const caveat = mode === 'main' ? 'Claude Code promises this for subagents only.' : undefined;
  return { ...byField(agent, field, String(written)), caveat };
}

export function runningOf(agent: Agent, mode: RunMode): Running {
  const fact = (label: string, choice: Choice<string | undefined> & { caveat?: string }): Fact => ({
    label,
    value: choice.value ?? 'none',
    reasons: [
      noteAt(agent.session, choice.reason, choice.place),
      ...(choice.caveat ? [{ text: choice.caveat }] : []),
    ],
  });
  return {
    model: fact('Model', modelOf(agent, mode)),
    effort: fact('Effort', effortOf(agent, mode)),
    permissionMode: fact('Permission mode', permissionModeOf(agent, mode)),
    turns: fact('Turns', fieldChoice(agent, mode, 'maxTurns', 'no limit')),
    isolation: fact('Isolation', fieldChoice(agent, mode, 'isolation', 'none')),
  };
}
