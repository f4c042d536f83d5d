// The steps of New Agent. Each keeps its answer, so that Back and a failure lose nothing.
import type { Params, Result } from '../../../server/src/protocol';
import type { Server } from '../server';
import { askText, type Choice, type Exit, type Frame, type Outcome, pickOne } from './prompts';
import { askTools } from './tools-step';

type Answers = Params<'planNewAgent'>['answers'];
type Choices = Result<'creationChoices'>;

/** A step gives nothing once it has its answer. */
type Step = (frame: Frame) => Promise<Exit | undefined>;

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

export class Wizard {
  folder = '';
  answers: Answers = { template: '', name: '', description: '' };
  private choices!: Choices;
  /** What the template or Claude proposed, to tell the user's own answers from. */
  private proposal = this.answers;
  private isGenerated = false;
  private wish = '';
  /** The wish that the answers were drafted from. */
  private draftedWish?: string;
  private index = 0;

  constructor(private readonly server: Server) {}

  /** Gives whether every step has its answer. Run again, it goes on where it was left. */
  async run(): Promise<boolean> {
    this.index = Math.min(this.index, this.steps.length - 1);
    for (let step = this.steps[this.index]; step; step = this.steps[this.index]) {
      const frame = { title: 'New Agent', step: this.index + 1, totalSteps: this.steps.length };
      const exit = await step(frame);
      if (exit === 'cancel') return false;
      this.index += exit === 'back' ? -1 : 1;
    }
    return true;
  }

  private get steps(): Step[] {
    return [
      (frame) => this.askScope(frame),
      (frame) => this.askStart(frame),
      ...(this.isGenerated ? [(frame: Frame) => this.askWish(frame)] : []),
      (frame) => this.askName(frame),
      (frame) => this.askDescription(frame),
      (frame) => this.askTools(frame),
      (frame) => this.askField(frame, 'model', 'The model that runs it'),
      (frame) => this.askField(frame, 'color', 'The colour that marks it in Claude Code'),
      (frame) => this.askField(frame, 'memory', this.choices.memoryCaveat),
    ];
  }

  private set(answers: Partial<Answers>): void {
    this.answers = { ...this.answers, ...answers };
  }

  /** A new proposal replaces the old one, but no answer that the user has changed. */
  private propose(proposal: Answers): void {
    const keys = Object.keys(this.answers) as (keyof Answers)[];
    const own = keys.filter((key) => String(this.answers[key]) !== String(this.proposal[key]));
    this.answers = {
      ...proposal,
      ...Object.fromEntries(own.map((key) => [key, this.answers[key]])),
    };
    this.proposal = proposal;
  }

  private async askScope(frame: Frame): ReturnType<Step> {
    const scopes = await this.server.request('creationScopes', undefined);
    const asked = pickOne(frame, 'Where the agent lives', scopes, (each) => each === this.folder);
    return take(asked, async (folder) => {
      this.folder = folder;
      this.choices = await this.server.request('creationChoices', { folder });
    });
  }

  private askStart(frame: Frame): ReturnType<Step> {
    const { blank, templates } = this.choices;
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
        ? this.isGenerated
        : !this.isGenerated && start.template === this.answers.template;
    return take(pickOne(frame, 'What to start from', starts, isCurrent), (start) => {
      this.isGenerated = start === GENERATE;
      if (start === GENERATE) return;
      this.draftedWish = undefined;
      this.propose(start);
    });
  }

  private askWish(frame: Frame): ReturnType<Step> {
    const asked = askText(frame, {
      prompt: 'What should the agent do? This sentence is sent to Claude.',
      progress: 'Claude is writing a draft…',
      value: this.wish,
      check: (wish) => {
        this.wish = wish;
        return wish === '' ? { refusal: 'Say in a sentence what the agent is for.' } : {};
      },
      confirm: async (wish, token) => {
        if (wish === this.draftedWish) return {};
        const draft = await this.server.request(
          'generateAgent',
          { folder: this.folder, wish },
          token,
        );
        if ('refusal' in draft) return { refusal: `${draft.refusal} Press Enter to try again.` };
        if (token.isCancellationRequested) return {};
        this.draftedWish = wish;
        this.propose({ ...this.choices.blank.value, ...draft });
        return {};
      },
    });
    return take(asked, () => undefined);
  }

  private askName(frame: Frame): ReturnType<Step> {
    const asked = askText(frame, {
      prompt: 'The name by which it is called',
      value: this.answers.name,
      check: (text) => {
        this.set({ name: text });
        return this.server.request('checkName', { folder: this.folder, text });
      },
    });
    return take(asked, (name) => this.set({ name }));
  }

  private askDescription(frame: Frame): ReturnType<Step> {
    const asked = askText(frame, {
      prompt: 'When Claude should hand it a task',
      value: this.answers.description,
      check: (text) => {
        this.set({ description: text });
        return this.server.request('checkDescription', { text });
      },
    });
    return take(asked, (description) => this.set({ description }));
  }

  private askTools(frame: Frame): ReturnType<Step> {
    const { server, folder, answers, choices } = this;
    const asked = askTools(frame, {
      current: answers.tools,
      readOnly: choices.readOnlyTools,
      listAll: () => server.request('creationTools', { folder, answers }),
    });
    return take(asked, (tools) => this.set({ tools }));
  }

  private askField(
    frame: Frame,
    field: 'model' | 'color' | 'memory',
    hint: string,
  ): ReturnType<Step> {
    const isCurrent = (value: string | undefined): boolean => value === this.answers[field];
    return take(pickOne(frame, hint, this.choices[field], isCurrent), (value) =>
      this.set({ [field]: value }),
    );
  }
}
