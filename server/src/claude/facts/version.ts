/** The release of Claude Code that everything in this folder was checked against. */
export const CLAUDE_CODE_VERSION = '2.1.358';

/** Claude Code's own limits and defaults. */
export const CLAUDE_LIMITS = {
  agentFileBytes: 1_048_576,
  nameLength: 256,
  descriptionTokens: 15_000,
  preloadedSkills: 32,
  memoryLines: 200,
  memoryBytes: 25_000,
  spawnDepth: 3,
  concurrentSubagents: 20,
} as const;

export const docsUrl = (page: string): string => `https://code.claude.com/docs/en/${page}`;
