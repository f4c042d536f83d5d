import type { Agent } from './agents/agent';
import { defaultAgentOf } from './agents/collection';
import type { RunMode } from './agents/run-mode';
import { derived } from './derived';
import {
  DEFAULT_MODEL_ALIAS,
  EFFORT_LEVELS,
  FALLBACK_EFFORT,
  LONG_WINDOW,
  LONG_WINDOW_SUFFIX,
  MODEL_ALIASES,
  type ModelFacts,
  MODELS,
  RETIRED_MODELS,
  SESSION_ALIASES,
} from './facts/models';
import { PROVIDERS } from './facts/providers';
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
import { quoted } from './wording';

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
  /** Its context window in tokens, if we know the model. */
  readonly window: number | undefined;
}

export const INHERIT = 'inherit';
/** Stands for a model or an effort level that is up to the provider. */
const PROVIDERS_DEFAULT = 'default';

export function bySetting<Value>(session: Session, setting: Setting, value: Value): Choice<Value> {
  const reason = `Set by \`${String(setting.path.at(-1))}\` in ${whereSet(session, setting)}.`;
  return { value, reason, place: placeOfSetting(setting) };
}

export function byField<Value>(agent: Agent, field: string, value: Value): Choice<Value> {
  const reason = agent.file ? `Set by \`${field}\`.` : 'Fixed for this built-in agent.';
  return { value, reason, place: placeOfField(agent, field) };
}

/** The family that a name is an alias of, if it is one. */
function aliasOf(written: string): string | undefined {
  const name = written.replace(LONG_WINDOW_SUFFIX, '').toLowerCase();
  return MODEL_ALIASES.has(name) ? name : SESSION_ALIASES.get(name);
}

/** The id that the Anthropic API is sent for an alias or id, where no variable pins the alias. */
function modelId(name: string): string {
  return MODEL_ALIASES.get(RETIRED_MODELS.test(name) ? 'opus' : (aliasOf(name) ?? '')) ?? name;
}

const factsOf = (id: string): ModelFacts | undefined => MODELS.find(({ ids }) => ids.test(id));

const isOfFamily = (model: string, alias: string | undefined): boolean =>
  alias !== undefined && (model.includes(`-${alias}`) || aliasOf(model) === alias);

const providerOf = derived(
  (session: Session): string | undefined =>
    [...PROVIDERS].find(([variable]) => switchOf(session, variable))?.[1],
);

/** Turns a choice of an alias or id into the model that is sent. On another provider an alias stays. */
function resolved(session: Session, choice: Choice): ModelChoice {
  const written = choice.value;
  const alias = aliasOf(written);
  const variable = alias && `ANTHROPIC_DEFAULT_${alias.toUpperCase()}_MODEL`;
  const pin = (variable && variableOf(session, variable)?.value) ?? '';
  const name = (pin || written).replace(LONG_WINDOW_SUFFIX, '');
  const provider = providerOf(session);
  const value = provider ? name : modelId(name);
  const isLong = [written, pin].some((each) => LONG_WINDOW_SUFFIX.test(each));
  const reasons = [choice.reason];
  if (pin) reasons.push(`\`${variable}\` pins its version.`);
  else if (variable && provider) {
    reasons.push(`On ${provider} it may be an older version, unless \`${variable}\` pins one.`);
  }
  return {
    ...choice,
    value,
    reason: reasons.join(' '),
    label: written,
    window: isLong ? LONG_WINDOW : factsOf(value)?.window,
  };
}

/** The model that a conversation starts with, where no main agent has its own. */
const configuredModel = derived((session: Session): ModelChoice => {
  const setting = variableOf(session, 'ANTHROPIC_MODEL') ?? settingOf(session, 'model');
  const written = typeof setting?.value === 'string' ? setting.value : '';
  const takes = "It takes the conversation's model";
  if (!setting || !written || written === 'default') {
    const provider = providerOf(session);
    const value = provider ? PROVIDERS_DEFAULT : DEFAULT_MODEL_ALIAS;
    const reason = `${takes}, here Claude Code's default${provider ? ` on ${provider}` : ''}.`;
    return { ...resolved(session, { value, reason }), label: INHERIT };
  }
  const choice = resolved(session, bySetting(session, setting, written));
  return { ...choice, label: INHERIT, reason: `${takes}. ${choice.reason}` };
});

/** The model of the main conversation, as far as files and variables tell. */
export const sessionModel = derived((session: Session): ModelChoice => {
  const main = defaultAgentOf(session);
  const model = main && modelOf(main, 'main');
  if (!model || model.label === INHERIT) return configuredModel(session);
  const reason = `It takes the model of the default agent, ${quoted(main.name)}.`;
  return { ...model, label: INHERIT, reason };
});

/** The alias or id that the agent or a variable asks for. */
function requestedModel(agent: Agent, mode: RunMode): Choice | undefined {
  const { session } = agent;
  const written = stringAt(agent.fields, 'model')?.trim();
  const own = written ? byField(agent, 'model', written) : undefined;
  if (mode === 'main') return own;
  if (own && !switchOf(session, 'CLAUDE_CODE_SUBAGENT_MODEL_FORCE')) return own;
  const variable = variableOf(session, 'CLAUDE_CODE_SUBAGENT_MODEL');
  return variable?.value ? bySetting(session, variable, variable.value) : undefined;
}

/** The model that runs in place of one that `availableModels` leaves out. */
function substituteFor(
  session: Session,
  wanted: ModelChoice,
  parent: ModelChoice,
): ModelChoice | undefined {
  const setting = settingOf(session, 'availableModels');
  if (!Array.isArray(setting?.value)) return undefined;
  const allowed = setting.value.map(String);
  const allows = (name: string): boolean =>
    isOfFamily(wanted.value, aliasOf(name)) || wanted.value.startsWith(name);
  if (allowed.some(allows)) return undefined;
  const relatives = allowed.filter((id) => isOfFamily(id, aliasOf(wanted.label)));
  const newest = relatives.sort().at(-1);
  const reason = `\`availableModels\` in ${whereSet(session, setting)} leaves out ${quoted(wanted.label)}.`;
  const model = newest ? resolved(session, { value: newest, reason }) : parent;
  return { ...model, reason, place: placeOfSetting(setting) };
}

/** The model that runs, unless the call that starts the agent names one. */
export function modelOf(agent: Agent, mode: RunMode): ModelChoice {
  const { session } = agent;
  const parent = mode === 'main' ? configuredModel(session) : sessionModel(session);
  const requested = requestedModel(agent, mode);
  if (!requested || requested.value.toLowerCase() === INHERIT) {
    const isCapped = !agent.file && agent.name === 'Explore' && mode !== 'main';
    return isCapped && isOfFamily(parent.value, 'fable')
      ? resolved(session, { value: 'opus', reason: 'Under Fable, Explore runs on Opus.' })
      : parent;
  }
  // An alias of the conversation's own family gives its exact version.
  if (mode !== 'main' && isOfFamily(parent.value, aliasOf(requested.value))) {
    return { ...requested, value: parent.value, label: requested.value, window: parent.window };
  }
  const wanted = resolved(session, requested);
  return substituteFor(session, wanted, parent) ?? wanted;
}

function requestedEffort(agent: Agent, mode: RunMode): Choice<string | undefined> | undefined {
  const { session } = agent;
  const levelIn = (setting: Setting | undefined): Choice | undefined =>
    setting && EFFORT_LEVELS.includes(String(setting.value))
      ? bySetting(session, setting, String(setting.value))
      : undefined;
  const variable = levelIn(variableOf(session, 'CLAUDE_CODE_EFFORT_LEVEL'));
  if (variable) return variable;
  const written = mode === 'main' ? undefined : scalarAt(agent.fields, 'effort');
  if (Number.isInteger(written)) {
    const reason = '`effort` is a number, so no level is sent.';
    return { value: undefined, reason, place: placeOfField(agent, 'effort') };
  }
  const level = String(written).toLowerCase();
  return EFFORT_LEVELS.includes(level)
    ? byField(agent, 'effort', level)
    : levelIn(settingOf(session, 'effortLevel'));
}

/** The effort level that is sent, if one is. */
export function effortOf(agent: Agent, mode: RunMode): Choice<string | undefined> {
  const facts = factsOf(modelOf(agent, mode).value);
  const isUpToProvider = providerOf(agent.session) !== undefined && !facts;
  if (facts && !facts.defaultEffort) {
    return { value: undefined, reason: 'Its model takes no effort level.' };
  }
  const choice = requestedEffort(agent, mode) ?? {
    value: isUpToProvider ? PROVIDERS_DEFAULT : (facts?.defaultEffort ?? FALLBACK_EFFORT),
    reason: "The model's default.",
  };
  if (choice.value && facts?.lacksEfforts?.includes(choice.value)) {
    return { ...choice, value: FALLBACK_EFFORT, reason: `Its model lacks \`${choice.value}\`.` };
  }
  const ignored = mode === 'main' ? placeOfField(agent, 'effort') : undefined;
  if (!ignored) return choice;
  const reason = `The main agent ignores \`effort\`. ${choice.reason}`;
  return { ...choice, reason, place: choice.place ?? ignored };
}
