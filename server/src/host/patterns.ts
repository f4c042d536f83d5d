import { runInNewContext } from 'node:vm';
import { LIMITS } from '../claude/limits';

/** Only `vm` can interrupt a regular expression that backtracks without end. */
export function filterByPattern(pattern: RegExp, texts: readonly string[]): string[] | undefined {
  const filter = (): string[] => texts.filter((text) => pattern.test(text));
  try {
    return runInNewContext(
      'filter()',
      { filter },
      { timeout: LIMITS.patternMilliseconds },
    ) as string[];
  } catch {
    return undefined;
  }
}
