import type { Params, Result } from '../../../server/src/protocol';

export type Answers = Params<'planNewAgent'>['answers'];

/** What the user has said so far. It outlives the prompts, so that Back and a failure lose nothing. */
export class Draft {
  folder = '';
  /** What that folder has on offer. The first step sets both. */
  choices!: Result<'creationChoices'>;
  answers: Answers = { template: '', name: '', description: '' };
  isGenerated = false;
  wish = '';
  /** The wish that the answers were drafted from. */
  draftedWish?: string;
  /** What the template or Claude proposed, to tell the user's own answers from. */
  private proposal = this.answers;

  set(answers: Partial<Answers>): void {
    this.answers = { ...this.answers, ...answers };
  }

  /** A new proposal replaces the old one, but no answer that the user has changed. */
  propose(proposal: Answers): void {
    const keys = Object.keys(this.answers) as (keyof Answers)[];
    const own = keys.filter((key) => String(this.answers[key]) !== String(this.proposal[key]));
    this.answers = {
      ...proposal,
      ...Object.fromEntries(own.map((key) => [key, this.answers[key]])),
    };
    this.proposal = proposal;
  }
}
