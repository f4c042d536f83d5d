import { type Context, createContext, Script } from 'node:vm';
import { LIMITS } from '../claude/limits';

/** Made at the first use and kept, since making one takes far longer than most patterns do. */
let sandbox: { readonly context: Context; readonly call: Script } | undefined;

/** Only `vm` can interrupt a regular expression that backtracks without end. */
function inTime(filter: () => string[]): string[] | undefined {
  const { context, call } = (sandbox ??= {
    context: createContext(),
    call: new Script('filter()'),
  });
  context.filter = filter;
  try {
    return call.runInContext(context, { timeout: LIMITS.patternMilliseconds }) as string[];
  } catch {
    return undefined;
  }
}

const MOST_ANSWERS = 100;
/** Agents tend to share their matchers, and each time limit costs a thread. */
const answers = new Map<string, readonly string[]>();

export function filterByPattern(
  pattern: RegExp,
  texts: readonly string[],
): readonly string[] | undefined {
  const question = JSON.stringify([String(pattern), texts]);
  const answer = answers.get(question) ?? inTime(() => texts.filter((text) => pattern.test(text)));
  if (answers.size >= MOST_ANSWERS) answers.clear();
  if (answer) answers.set(question, answer);
  return answer;
}
