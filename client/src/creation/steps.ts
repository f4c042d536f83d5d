// The questions of New Agent. Each keeps its answer in the draft.
import type { Server } from '../server';
import type { Answers, Draft } from './draft';
import { askText, type Choice, type Exit, type Frame, type Outcome, pickOne } from './prompts';
import { askTools } from './tools-step';

/** A step gives nothing once it has its answer. */
type Step = (frame: Frame, draft: Draft, server: Server) => Promise<Exit | undefined>;

const GENERATE = 'generate';

async function take<Value>(
  asked: Promise<Outcome<Value>>,
  keep: (value: Value) => unknown,
): Promise<Exit | undefined> {
  const outcome = await asked;
  if (typeof outcome === 'string') return outcome;
  await keep(outcome.value);
  return undefined;
}

const askScope: Step = async (frame, draft, server) => {
  const scopes = await server.request('creationScopes', undefined);
  const asked = pickOne(frame, 'Where the agent lives', scopes, (each) => each === draft.folder);
  return take(asked, async (folder) => {
    draft.folder = folder;
    draft.choices = await server.request('creationChoices', { folder });
  });
};

const askStart: Step = (frame, draft) => {
  const { blank, templates } = draft.choices;
  const starts: Choice<Answers | typeof GENERATE>[] = [
    blank,
    {
      label: 'Generate with Claude',
      description: 'From one sentence, by your own Claude Code.',
      value: GENERATE,
    },
    ...templates,
  ];
  const isCurrent = (start: Answers | typeof GENERATE): boolean =>
    start === GENERATE
      ? draft.isGenerated
      : !draft.isGenerated && start.template === draft.answers.template;
  return take(pickOne(frame, 'What to start from', starts, isCurrent), (start) => {
    draft.isGenerated = start === GENERATE;
    if (start === GENERATE) return;
    draft.draftedWish = undefined;
    draft.propose(start);
  });
};

const askWish: Step = (frame, draft, server) => {
  const asked = askText(frame, {
    prompt: 'What should the agent do? This sentence is sent to Claude.',
    progress: 'Claude is writing a draft…',
    value: draft.wish,
    check: (wish) => {
      draft.wish = wish;
      return wish === '' ? { refusal: 'Say in a sentence what the agent is for.' } : {};
    },
    confirm: async (wish, token) => {
      if (wish === draft.draftedWish) return {};
      const reply = await server.request('generateAgent', { folder: draft.folder, wish }, token);
      if ('refusal' in reply) return { refusal: `${reply.refusal} Press Enter to try again.` };
      if (token.isCancellationRequested) return {};
      draft.draftedWish = wish;
      draft.propose({ ...draft.choices.blank.value, ...reply });
      return {};
    },
  });
  return take(asked, () => undefined);
};

const askName: Step = (frame, draft, server) => {
  const asked = askText(frame, {
    prompt: 'The name by which it is called',
    value: draft.answers.name,
    check: (text) => {
      draft.set({ name: text });
      return server.request('checkName', { folder: draft.folder, text });
    },
  });
  return take(asked, (name) => draft.set({ name }));
};

const askDescription: Step = (frame, draft, server) => {
  const asked = askText(frame, {
    prompt: 'When Claude should hand it a task',
    value: draft.answers.description,
    check: (text) => {
      draft.set({ description: text });
      return server.request('checkDescription', { text });
    },
  });
  return take(asked, (description) => draft.set({ description }));
};

const askToolList: Step = (frame, draft, server) => {
  const { folder, answers, choices } = draft;
  const asked = askTools(frame, {
    current: answers.tools,
    readOnly: choices.readOnlyTools,
    listAll: () => server.request('creationTools', { folder, answers }),
  });
  return take(asked, (tools) => draft.set({ tools }));
};

function askField(field: 'model' | 'color' | 'memory', hint?: string): Step {
  return (frame, draft) => {
    const { choices, answers } = draft;
    const isCurrent = (value: string | undefined): boolean => value === answers[field];
    const asked = pickOne(frame, hint ?? choices.memoryCaveat, choices[field], isCurrent);
    return take(asked, (value) => draft.set({ [field]: value }));
  };
}

export const stepsOf = ({ isGenerated }: Draft): Step[] => [
  askScope,
  askStart,
  ...(isGenerated ? [askWish] : []),
  askName,
  askDescription,
  askToolList,
  askField('model', 'The model that runs it'),
  askField('color', 'The colour that marks it in Claude Code'),
  askField('memory'),
];
