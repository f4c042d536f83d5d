import type { TextEdit } from '../changes';

/** One edit, of whole lines, that turns a text into another and spares what they share at each end. */
export function editBetween(before: string, after: string): TextEdit {
  const [old, fresh] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) {
    old.pop();
    fresh.pop();
  }
  let shared = 0;
  while (shared < old.length && old[shared] === fresh[shared]) shared++;
  return {
    start: old.slice(0, shared).join('').length,
    end: old.join('').length,
    text: fresh.slice(shared).join(''),
  };
}
