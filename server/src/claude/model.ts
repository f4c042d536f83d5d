import type { Agent } from './agents/agent';
import type { RunMode } from './agents/run-mode';
import {
  DEFAULT_MODEL_ALIAS,
  EFFORT_LEVELS,
  MODEL_ALIASES,
  MODELS_WITHOUT_EFFORT,
  RETIRED_MODELS,
} from './facts/models';
import type { Session } from './session';
import {
  placeOfSetting,
  type Setting,
  settingOf,
  switchOf,
  variableOf,
  whereSet,
} from './settings/settings';
import { type Place, scalarAt, stringAt } from './syntax/tree';
import { placeOfField } from './tools/decision';

/** A value in force, with what decided it. */
export interface Choice<Value = string> {
  readonly value: Value;
  /** A sentence, with code in backticks. */
  readonly reason: string;
  readonly place?: Place;
}

export interface ModelChoice extends Choice {
  /** Short, for a label: the alias or id as written, or `inherit`. */
  readonly label: string;
}

/** The id that is sent for an alias or id. */
export function modelId(written: string): string {
  const name = written.replace(/\[1m\]$/i, '');
  return MODEL_ALIASES.get(RETIRED_MODELS.test(name) ? 'opus' : name.toLowerCase()) ?? name;
}

export function bySetting<Value>(session: Session, setting: Setting, value: Value): Choice<Value> {
  const reason = `Set by \`${String(setting.path.at(-1))}\` in ${whereSet(session, setting)}.`;
  return { value, reason, place: placeOfSetting(setting) };
}

export function byField<Value>(agent: Agent, field: string, value: Value): Choice<Value> {
  const reason = agent.file ? `Set by \`${field}\`.` : 'Fixed for this built-in agent.';
  return { value, reason, place: placeOfField(agent, field) };
}

function inherited(session: Session): ModelChoice {
  const setting = variableOf(session, 'ANTHROPIC_MODEL') ?? settingOf(session, 'model');
  const written = typeof setting?.value === 'string' ? setting.value : DEFAULT_MODEL_ALIAS;
  const reason = "It takes the session's model.";
  return {
    value: modelId(written),
    label: 'inherit',
    reason,
    place: setting && placeOfSetting(setting),
  };
}

/** The model that runs, unless the call that starts the agent names one. */
export function modelOf(agent: Agent, mode: RunMode): ModelChoice {
  const { session } = agent;
  const written = stringAt(agent.fields, 'model')?.trim();
  const variable = mode === 'main' ? undefined : variableOf(session, 'CLAUDE_CODE_SUBAGENT_MODEL');
  if (variable?.value && (!written || switchOf(session, 'CLAUDE_CODE_SUBAGENT_MODEL_FORCE'))) {
    return { ...bySetting(session, variable, modelId(variable.value)), label: variable.value };
  }
  if (!written || written.toLowerCase() === 'inherit') return inherited(session);
  return { ...byField(agent, 'model', modelId(written)), label: written };
}

export function effortOf(agent: Agent, mode: RunMode): Choice<string | undefined> {
  const model = modelOf(agent, mode).value;
  if (MODELS_WITHOUT_EFFORT.test(model))
    return { value: undefined, reason: 'Its model takes no effort level.' };
  const variable = variableOf(agent.session, 'CLAUDE_CODE_EFFORT_LEVEL');
  if (variable && EFFORT_LEVELS.includes(variable.value))
    return bySetting(agent.session, variable, variable.value);
  const written = String(scalarAt(agent.fields, 'effort')).toLowerCase();
  if (EFFORT_LEVELS.includes(written)) return byField(agent, 'effort', written);
  const isCurrent = [...MODEL_ALIASES.values()].includes(model);
  return { value: isCurrent ? 'medium' : 'high', reason: "The model's default." };
}
