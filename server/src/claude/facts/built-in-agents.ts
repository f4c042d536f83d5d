export interface BuiltInAgent {
  readonly name: string;
  /** In our words: the text that the model sees is Claude Code's own. */
  readonly description: string;
  /** Its definition, as the frontmatter that would have the same effect. */
  readonly fields: string;
  /** Explore and Plan: no CLAUDE.md, no git status, no resuming. */
  readonly isOneShot?: boolean;
}

const ONE_SHOT_FIELDS = `disallowedTools: Agent, Edit, ExitPlanMode, NotebookEdit, Write
model: inherit
omitClaudeMd: true`;

export const BUILT_IN_AGENTS: readonly BuiltInAgent[] = [
  {
    name: 'general-purpose',
    description: 'Takes on research and tasks of several steps. Used when a call names no agent.',
    fields: '',
  },
  {
    name: 'Explore',
    description: 'Searches a codebase and reports what it found. Gets no CLAUDE.md.',
    fields: ONE_SHOT_FIELDS,
    isOneShot: true,
  },
  {
    name: 'Plan',
    description: 'Studies a codebase to plan a change. Gets no CLAUDE.md.',
    fields: ONE_SHOT_FIELDS,
    isOneShot: true,
  },
  {
    name: 'claude',
    description: 'Takes what no other agent fits. The default for background sessions.',
    fields: '',
  },
  {
    name: 'claude-code-guide',
    description: 'Answers questions about Claude Code, its SDK and the API.',
    fields: 'tools: Bash, Read, WebFetch, WebSearch\nmodel: haiku',
  },
  {
    name: 'statusline-setup',
    description: 'Sets up the status line, for `/statusline`.',
    fields: 'tools: Read, Edit\nmodel: sonnet',
  },
];

/** A type that rules and matchers may name, although no definition stands behind it. */
export const FORK_AGENT = 'fork';
