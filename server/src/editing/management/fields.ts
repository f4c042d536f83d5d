import type { Agent } from '../../claude/agents/agent';
import { afterEdits } from '../../claude/agents/edited';
import { judgedMode } from '../../claude/agents/run-mode';
import { editOf, type TextEdit } from '../../claude/changes';
import { modelOf } from '../../claude/model';
import { stringAt } from '../../claude/syntax/tree';
import { removeEntry, setField } from '../../claude/syntax/yaml-edits';
import { changedFields } from '../same-fields';
import { colorNames } from '../tree/colors';
import { modelsFor } from './field-values';
import { unmarked } from '../plain-text';
import { type Plan, refused } from './plan';

/**
 * Sets a field, or with `undefined` removes it. Gives nothing if the YAML is such that Claude Code
 * would then read another value there, or another value in any other field.
 */
export function withField(
  agent: Agent,
  key: string,
  value: string | undefined,
): { edits: TextEdit[]; agent: Agent } | undefined {
  const { source, fields } = agent;
  const edits =
    value === undefined
      ? fields.entries.filter((each) => each.key === key).map((each) => removeEntry(source, each))
      : [setField(source, key, value)];
  const edited = afterEdits(agent, edits);
  const isAsMeant =
    stringAt(edited.fields, key) === value &&
    changedFields(agent, edited).every((each) => each === key);
  return isAsMeant ? { edits, agent: edited } : undefined;
}

export const byHandOnly = (key: string): string =>
  `The frontmatter is written in a way that lets ${key} be changed only by hand.`;

function fieldPlan(
  agent: Agent,
  title: string,
  [key, value]: [string, string | undefined],
  noteOn?: (edited: Agent) => string | undefined,
): Plan {
  const edited = withField(agent, key, value);
  if (!edited) return refused(title, byHandOnly(key));
  return {
    title,
    changes: [editOf(agent.source, ...edited.edits)],
    caption: stringAt(agent.fields, key) === value ? 'current' : undefined,
    note: noteOn?.(edited.agent),
  };
}

export function colorPlans(agent: Agent): Plan[] {
  return [
    ...colorNames().map((name) => fieldPlan(agent, name, ['color', name])),
    fieldPlan(agent, 'No colour', ['color', undefined]),
  ];
}

function modelPlan(agent: Agent, model: string, about = ''): Plan {
  const plan = fieldPlan(agent, model, ['model', model], (edited) => {
    const { label, reason } = modelOf(edited, judgedMode(edited));
    return label === model ? undefined : `It still runs on ${label}. ${unmarked(reason)}`;
  });
  return { ...plan, caption: [plan.caption, about].filter(Boolean).join(' · ') };
}

/** The aliases and the project's own models, or the one model that the user has typed. */
export function modelPlans(agent: Agent, typed: string | undefined): Plan[] {
  if (typed !== undefined) {
    return [/^\S+$/.test(typed) ? modelPlan(agent, typed) : refused(typed, 'Type one word.')];
  }
  return modelsFor(agent.session.workspace).map(({ value, description }) =>
    modelPlan(agent, value, description),
  );
}
