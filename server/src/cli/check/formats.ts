import type { Finding } from '../../rules/rule';

/** What a format is given. */
export interface Outcome {
  /** The findings to print. */
  readonly findings: readonly Finding[];
  readonly hiddenHints: number;
  readonly fileCount: number;
}

type Format = (outcome: Outcome) => string | Promise<string>;

/** Each is loaded only when it is used. */
export const FORMATS = {
  text: async (outcome) => (await import('./text')).asText(outcome),
  json: async (outcome) => (await import('./json')).asJson(outcome),
  sarif: async (outcome) => (await import('./sarif')).asSarif(outcome),
  github: async (outcome) => (await import('./github')).asAnnotations(outcome),
} satisfies Record<string, Format>;
