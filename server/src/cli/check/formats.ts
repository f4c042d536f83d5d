import type { Finding } from '../../rules/rule';
import { asAnnotations } from './github';
import { asJson } from './json';
import { asSarif } from './sarif';
import { asText } from './text';

/** What a format is given. */
export interface Outcome {
  /** The findings to print. */
  readonly findings: readonly Finding[];
  readonly fileCount: number;
}

export const FORMATS = { text: asText, json: asJson, sarif: asSarif, github: asAnnotations };
