import type { Place } from '../syntax/tree';

/** One thing that an agent starts with, or that its author might expect it to. */
export interface ContextPart {
  readonly kind:
    'prompt' | 'initialPrompt' | 'instructions' | 'rule' | 'import' | 'git' | 'skill' | 'memory';
  /** A path as the user knows it, or a name. */
  readonly label: string;
  readonly isLoaded: boolean;
  /** What the model gets. Absent if it is not loaded, or not ours to know. */
  readonly text?: string;
  readonly file?: string;
  /** How many imports lead to it. */
  readonly depth?: number;
  /** Why it is not loaded, or what else is worth knowing: a sentence, with code in backticks. */
  readonly reason?: string;
  readonly place?: Place;
}

/** Why a part is left out. */
export type Omission = Pick<ContextPart, 'reason' | 'place'>;
