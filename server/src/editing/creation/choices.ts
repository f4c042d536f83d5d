// What the wizard offers at each step.
import type { Origin } from '../../claude/agents/origins';
import { MEMORY_TOOLS } from '../../claude/facts/tools';
import { schemaAt, valuesOf } from '../../claude/schema/schema';
import { listed } from '../../claude/wording';
import { configOf } from '../../claude/workspace/config';
import { unmarked } from '../management/plan';
import { type Answers, answersOf, templateRefusal } from './new-agent';
import { BLANK, READ_ONLY_TOOLS, type Template, TEMPLATES } from './templates';

export interface Choice<Value> {
  readonly label: string;
  readonly description?: string;
  readonly value: Value;
}

export interface Choices {
  readonly blank: Choice<Answers>;
  readonly templates: readonly Choice<Answers>[];
  readonly readOnlyTools: readonly string[];
  /** The first of each leaves the field out. */
  readonly model: readonly Choice<string | undefined>[];
  readonly color: readonly Choice<string | undefined>[];
  readonly memory: readonly Choice<string | undefined>[];
  readonly memoryCaveat: string;
}

function startFrom(template: Template): Choice<Answers> {
  return { label: template.title, description: template.summary, value: answersOf(template) };
}

function valuesFor(field: string): Choice<string>[] {
  return valuesOf(schemaAt([field], undefined) ?? {}).map(({ value, description }) => ({
    label: value,
    description: unmarked(description),
    value,
  }));
}

function modelsFor({ session }: Origin): Choice<string>[] {
  const aliases = valuesFor('model');
  const others = new Set(configOf(session.workspace).known.models);
  for (const { value } of aliases) others.delete(value);
  return [...aliases, ...[...others].map((value) => ({ label: value, value }))];
}

const leftOut = (label: string, description?: string): Choice<undefined> => ({
  label,
  description,
  value: undefined,
});

export function choicesIn(origin: Origin): Choices {
  return {
    blank: startFrom(BLANK),
    templates: TEMPLATES.filter((template) => !templateRefusal(origin, template)).map(startFrom),
    readOnlyTools: READ_ONLY_TOOLS,
    model: [leftOut('Default', "Usually the parent's model."), ...modelsFor(origin)],
    color: [
      leftOut('No colour'),
      ...valuesFor('color').map(({ label, value }) => ({ label, value })),
    ],
    memory: [leftOut('No memory', 'Each run starts afresh.'), ...valuesFor('memory')],
    memoryCaveat: `Memory also gives the agent ${listed(MEMORY_TOOLS)}`,
  };
}
