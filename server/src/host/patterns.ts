import { type Context, createContext, Script } from 'node:vm';
import { LIMITS } from '../claude/limits';

/** Made at the first use and kept, since making one takes far longer than most patterns do. */
let sandbox: { readonly context: Context; readonly call: Script } | undefined;

/** Only `vm` can interrupt a regular expression that backtracks without end. */
export function filterByPattern(pattern: RegExp, texts: readonly string[]): string[] | undefined {
  const { context, call } = (sandbox ??= {
    context: createContext(),
    call: new Script('filter()'),
  });
  context.filter = (): string[] => texts.filter((text) => pattern.test(text));
  try {
    return call.runInContext(context, { timeout: LIMITS.patternMilliseconds }) as string[];
  } catch {
    return undefined;
  }
}
