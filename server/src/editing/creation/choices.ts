// What the wizard offers at each step.
import type { Origin } from '../../claude/agents/origins';
import { MEMORY_TOOLS } from '../../claude/facts/tools';
import { listed } from '../../claude/wording';
import { type FieldValue, modelsFor, valuesFor } from '../management/field-values';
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

const labelled = (values: readonly FieldValue[]): Choice<string>[] =>
  values.map((each) => ({ ...each, label: each.value }));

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
    model: [
      leftOut('Default', "Usually the parent's model."),
      ...labelled(modelsFor(origin.session.workspace)),
    ],
    color: [
      leftOut('No colour'),
      ...valuesFor('color').map(({ value }) => ({ label: value, value })),
    ],
    memory: [leftOut('No memory', 'Each run starts afresh.'), ...labelled(valuesFor('memory'))],
    memoryCaveat: `Memory also gives the agent ${listed(MEMORY_TOOLS)}`,
  };
}
