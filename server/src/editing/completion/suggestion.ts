import type { TextEdit } from '../../claude/changes';
import { markdownSentence, paragraphs } from '../markdown';

export type SuggestionKind =
  'key' | 'event' | 'value' | 'tool' | 'skill' | 'server' | 'agent' | 'script' | 'snippet';

/** Something that may stand at the cursor, before it is fitted into the text. */
export interface Candidate {
  readonly label: string;
  readonly kind: SuggestionKind;
  /** What is written, where that is not the label. */
  readonly text?: string;
  /** What the typed text is compared with, where that is not the label. */
  readonly filterText?: string;
  /** A few plain words beside the label. */
  readonly detail?: string;
  /** Markdown. It is made only for the item that the user looks at. */
  readonly docs?: () => string;
  /** Why it would do nothing here, as a sentence. It then ranks last. */
  readonly drawback?: string;
  /** More is to be chosen straight after it. */
  readonly leadsOn?: boolean;
}

export interface Suggestion extends Candidate {
  /** It lies on the cursor's line, and its text has the file's indentation and line endings. */
  readonly edit: TextEdit;
  /** The edit's text has tab stops, in the snippet syntax of LSP. */
  readonly isSnippet?: boolean;
}

/** A user's text inside a snippet. */
export const snippetText = (text: string): string => text.replace(/[\\$}]/g, '\\$&');

/** All that there is to say of a candidate, as Markdown. */
export function documentationOf({ detail, docs, drawback }: Candidate): string {
  return paragraphs(
    docs?.() ?? (detail && markdownSentence(detail)),
    drawback && `**Here:** ${markdownSentence(drawback)}`,
  );
}
