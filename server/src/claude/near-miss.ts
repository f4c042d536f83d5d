import { distance } from 'fastest-levenshtein';

const squash = (name: string): string => name.toLowerCase().replace(/[\s_.-]/g, '');
const letters = (name: string): string => name.split('').sort().join('');

function typos(one: string, other: string): number {
  const edits = distance(one, other);
  // Two swapped letters are one slip of the fingers, but two edits.
  return edits === 2 && letters(one) === letters(other) ? 1 : edits;
}

/** From each of these lengths on, a name may have one more typo. */
const LENGTHS_FOR_A_TYPO = [4, 9];

/** The candidate that `written` most likely meant: it differs by case, separators or a typo. */
export function nearMiss(written: string, candidates: Iterable<string>): string | undefined {
  const wanted = squash(written);
  const allowed = LENGTHS_FOR_A_TYPO.filter((length) => wanted.length >= length).length;
  let best: string | undefined;
  let fewest = allowed + 1;
  for (const candidate of candidates) {
    if (candidate.length + allowed < wanted.length) continue;
    const squashed = squash(candidate);
    if (candidate === written || Math.abs(squashed.length - wanted.length) > allowed) continue;
    const count = typos(wanted, squashed);
    if (count < fewest) [best, fewest] = [candidate, count];
  }
  return best;
}
