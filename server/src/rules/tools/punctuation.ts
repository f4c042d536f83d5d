/** What people put between or around tools, and Claude Code takes for part of a name. */
const STRAY = /[\s;|[\]{}"'`‘’“”，、；]+/;

/** `name` is an entry without its specifier, so a parenthesis in it is unmatched or misplaced. */
export const hasStrayPunctuation = (name: string): boolean =>
  STRAY.test(name) || /[()]|^[-+&/•]$|\.$/.test(name);

/** The entries that were meant by one with stray punctuation. */
export function withoutPunctuation(entry: string): string[] {
  const unclosed = /^([\w-]+\([^,)]*)([^)]*)$/.exec(entry);
  const closed = unclosed ? `${unclosed[1] ?? ''})${unclosed[2] ?? ''}` : entry;
  const pieces = closed.match(/[\w*][\w*.:/-]*(\([^)]*\))?/g) ?? [];
  return pieces.map((piece) => piece.replace(/\.$/, ''));
}
