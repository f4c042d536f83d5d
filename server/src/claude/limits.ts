const KB = 1024;
const MB = KB * KB;

/** Our own limits, far above real use. Input past one is refused by name. */
export const LIMITS = {
  fileBytes: 2 * MB,
  /** `~/.claude.json` grows with use. */
  jsonFileBytes: 50 * MB,
  frontmatterCharacters: 128 * KB,
  nesting: 64,
  aliasedValues: 10_000,
  entriesPerAgentsFolder: 50_000,
  /** Working out a fix may take as long as checking its file. */
  fixesAtOnce: 200,
  patternMilliseconds: 100,
} as const;

/** The reason to refuse a file of this size, if there is one. */
export function sizeRefusal(path: string, bytes: number): string | undefined {
  const limit = path.endsWith('.json') ? LIMITS.jsonFileBytes : LIMITS.fileBytes;
  return bytes > limit ? `it is larger than ${limit / MB} MB` : undefined;
}
