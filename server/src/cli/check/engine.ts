// V8's defaults suit a program that stays. A check is mostly over before they would pay.
import { setFlagsFromString } from 'node:v8';
import type { TrackingHost } from '../../host/tracking-host';

/** Skip the stages that only spare memory, and optimise nothing. Node 20 to 26 know all of them. */
const SHORT_RUN = '--no-lazy-feedback-allocation --no-regexp-tier-up --no-opt';
const LONG_RUN = '--lazy-feedback-allocation --opt --no-turbo-inlining';
/** About as many as 200 agents need. */
const QUESTIONS_OF_A_LONG_RUN = 500;

export function tuneEngine(host: TrackingHost): void {
  setFlagsFromString(SHORT_RUN);
  // No trace is ever printed, and the YAML parser would take one for each fault that it finds.
  Error.stackTraceLimit = 0;
  let questions = 0;
  host.onNewInput = () => {
    if (++questions === QUESTIONS_OF_A_LONG_RUN) setFlagsFromString(LONG_RUN);
  };
}
