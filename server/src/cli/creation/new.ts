import type { Origin } from '../../claude/agents/origins';
import { splitList } from '../../claude/syntax/words';
import { listed, quoted } from '../../claude/wording';
import { checkName } from '../../editing/creation/drafts';
import { type Generated, questionFor, readReply } from '../../editing/creation/generation';
import { type Answers, answersOf, planNewAgent } from '../../editing/creation/new-agent';
import { BLANK, READ_ONLY_TOOLS, TEMPLATES } from '../../editing/creation/templates';
import { abortOnSignals } from '../signals';
import { print, printNote } from '../terminal';
import { create, originFor } from './create';
import type { ScopeOptions } from './scope-options';

export interface NewOptions extends ScopeOptions, Partial<Omit<Answers, 'name' | 'tools'>> {
  readonly listTemplates?: boolean;
  readonly generate?: string;
  readonly claudePath: string;
  readonly tools?: string;
}

const STARTS = [BLANK, ...TEMPLATES];

/** Until it is described, Claude should not choose a blank agent by itself. */
const ON_REQUEST_ONLY = 'Use only when the user asks for this agent by name.';

function proposalOf(id = BLANK.id): Answers {
  const template = STARTS.find((each) => each.id === id);
  if (template) return answersOf(template);
  const known = STARTS.map((each) => quoted(each.id));
  throw new Error(`There is no template ${quoted(id)}. Use ${listed(known, 'or')}.`);
}

function toolsFrom(flag: string): Answers['tools'] {
  if (flag === 'all') return undefined;
  if (flag === 'none') return [];
  return flag === 'read-only' ? READ_ONLY_TOOLS : splitList(flag);
}

async function generate(origin: Origin, program: string, wish: string): Promise<Generated> {
  if (wish.trim() === '') throw new Error('--generate needs a sentence on what the agent is for.');
  const { askClaude } = await import('../../host/ask-claude');
  const question = questionFor(program, wish);
  const stop = abortOnSignals();
  printNote('Asking Claude…');
  const draft = readReply(origin, question, await askClaude(question, stop));
  if ('refusal' in draft) throw new Error(draft.refusal);
  return draft;
}

export async function runNew(name: string | undefined, options: NewOptions): Promise<void> {
  if (options.listTemplates) {
    const width = Math.max(...STARTS.map(({ id }) => id.length));
    for (const { id, summary } of STARTS) print(`${id.padEnd(width)}  ${summary}`);
    return;
  }
  const { generate: wish, claudePath, template, tools } = options;
  if (name === undefined && template === undefined && wish === undefined) {
    throw new Error('Give a name, --template or --generate.');
  }
  const origin = originFor(options);
  // Before a draft is paid for.
  const refusal = name !== undefined && checkName(origin, name).refusal;
  if (refusal) throw new Error(refusal);
  const proposal = {
    ...proposalOf(template),
    ...(wish !== undefined && (await generate(origin, claudePath, wish))),
  };
  const chosen = (field: 'model' | 'color' | 'memory'): string | undefined =>
    options[field] === 'none' ? undefined : (options[field] ?? proposal[field]);
  const answers = {
    template: proposal.template,
    name: name ?? proposal.name,
    description: options.description ?? (proposal.description || ON_REQUEST_ONLY),
    prompt: options.prompt ?? proposal.prompt,
    tools: tools === undefined ? proposal.tools : toolsFrom(tools),
    model: chosen('model'),
    color: chosen('color'),
    memory: chosen('memory'),
  };
  create(origin, planNewAgent(origin, answers));
}
