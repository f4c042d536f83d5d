import type { Agent } from '../../claude/agents/agent';
import { afterEdits } from '../../claude/agents/edited';
import type { Origin } from '../../claude/agents/origins';
import { judgedMode } from '../../claude/agents/run-mode';
import { type Change, insert } from '../../claude/changes';
import { memoryOf } from '../../claude/memory';
import type { JsonObject } from '../../claude/syntax/json';
import { entryOf } from '../../claude/syntax/tree';
import { gets } from '../../claude/tools/resolve';
import { listed, quoted } from '../../claude/wording';
import { creationOf } from '../management/files';
import {
  alarmsOf,
  checkDescription,
  checkName,
  draftOf,
  fileStemOf,
  freePath,
  loadRefusal,
  type Refused,
  restartNote,
} from './drafts';
import { isIgnoredIn } from '../../claude/schema/fields';
import { BLANK, type Template, TEMPLATES } from './templates';

/** All that the user decides. A field that is absent here is absent from the file. */
export interface Answers {
  /** The id of a template. */
  readonly template: string;
  readonly name: string;
  readonly description: string;
  readonly tools?: readonly string[];
  readonly model?: string;
  readonly color?: string;
  readonly memory?: string;
  /** In place of the template's. */
  readonly prompt?: string;
}

export interface Creation {
  readonly agents: readonly Agent[];
  readonly changes: readonly Change[];
  /** What the user should know, a sentence or two each. */
  readonly notes: readonly string[];
}

const MEMORY_ADVICE =
  'Read your memory before you start. Before you finish, add what will help next time, and correct what proved wrong.';
const SIZE_ADVICE =
  'You cannot delegate. If the task is too large to do well in one go, say so, and propose how to split it.';

const templateNamed = (id: string): Template =>
  TEMPLATES.find((template) => template.id === id) ?? BLANK;

/** The answers that a template proposes. */
export function answersOf({ id, description, tools, model, color, memory }: Template): Answers {
  const name = id === BLANK.id ? '' : id;
  return { template: id, name, description, tools, model, color, memory };
}

/** Why the template would not work in this origin. */
export function templateRefusal(origin: Origin, template: Template): string | undefined {
  if (!origin.plugin) return undefined;
  const needed = Object.keys(template.equip?.(origin, template.id).fields ?? {});
  const ignored = needed.filter((key) => isIgnoredIn('plugin', key)).map(quoted);
  if (ignored.length === 0) return undefined;
  return `The template ${quoted(template.id)} needs ${listed(ignored)}, which a plugin ignores.`;
}

function fieldsOf({ name, description, tools, model, color, memory }: Answers): JsonObject {
  return { name, description, tools, model, color, memory };
}

function adviceFor(agent: Agent): string[] {
  return [
    ...(memoryOf(agent) ? [MEMORY_ADVICE] : []),
    ...(gets(agent, judgedMode(agent), 'Agent') ? [] : [SIZE_ADVICE]),
  ];
}

/** The agent as the answers have it, without the template's equipment. */
export function bareDraft(origin: Origin, answers: Answers): Agent {
  const prompt = answers.prompt ?? templateNamed(answers.template).prompt;
  return draftOf(origin, freePath(origin, answers.name), fieldsOf(answers), prompt);
}

/** A guard's caveat stays in the file, as a comment above `hooks`. */
function withCaveat(agent: Agent, caveat: string | undefined): Agent {
  const hooks = entryOf(agent.fields, 'hooks');
  if (!hooks || caveat === undefined) return agent;
  return afterEdits(agent, [insert(hooks.keySpan.start, `# ${caveat}\n`)]);
}

export function planNewAgent(origin: Origin, answers: Answers): Creation | Refused {
  const template = templateNamed(answers.template);
  const objections = [checkName(origin, answers.name), checkDescription(answers.description)];
  // The equipment is left out of the check, since its files do not exist yet.
  const bare = bareDraft(origin, answers);
  const alarms = alarmsOf(bare);
  const refusal =
    templateRefusal(origin, template) ??
    objections.find((objection) => objection.refusal)?.refusal ??
    loadRefusal(bare) ??
    alarms.find(({ severity }) => severity === 'error')?.message;
  if (refusal) return { refusal };

  const equipment = template.equip?.(origin, fileStemOf(answers.name));
  const tools = answers.tools && [...new Set([...answers.tools, ...(equipment?.tools ?? [])])];
  const fields = { ...fieldsOf(answers), tools, ...equipment?.fields };
  const prompt = [(answers.prompt ?? template.prompt).trim(), ...adviceFor(bare)].join('\n\n');
  const agent = withCaveat(draftOf(origin, bare.source.path, fields, prompt), equipment?.caveat);
  const notes = [
    ...objections.map(({ warning }) => warning),
    ...alarms.map(({ message }) => message),
    equipment?.caveat,
    restartNote(origin),
  ];
  return {
    agents: [agent],
    // The agent comes last, so that it never runs without its guard.
    changes: [...(equipment?.changes ?? []), ...creationOf(agent)],
    notes: notes.filter((note) => note !== undefined),
  };
}
