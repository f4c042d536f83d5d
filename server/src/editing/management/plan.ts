import type { Offer } from '../../claude/changes';

/** One way to carry out a command. Its title sets it apart from the other ways. */
export interface Plan extends Offer {
  /** A few words, to stand beside the title. */
  readonly caption?: string;
  /** What would stop working, a sentence each. The user must agree to these. */
  readonly consequences?: readonly string[];
  /** To be said afterwards, where the change does less than one would expect. */
  readonly note?: string;
  /** The file to open afterwards. */
  readonly opens?: string;
  /** Why this way is closed. */
  readonly refusal?: string;
}

export const refused = (title: string, refusal: string): Plan => ({ title, changes: [], refusal });
