// What scripts/test-editor.ts and the mocha entry in the extension host tell each other.

/** The environment variable that holds the `SuitePlan`, as JSON. */
export const PLAN_VARIABLE = 'SUBAGENT_LENS_SUITE';

export interface SuitePlan {
  files: string[];
  grep: string | undefined;
  logFile: string;
  /** Gets the `SuiteResult` when mocha ends. An extension host that dies still reports success. */
  resultFile: string;
}

export interface SuiteResult {
  passes: number;
  failures: number;
}
