/** Skills that come with Claude Code, and that `skills` can preload. */
export const BUNDLED_SKILLS: readonly string[] = [
  'claude-api',
  'code-review',
  'init',
  'keybindings-help',
  'loop',
  'review',
  'run',
  'security-review',
  'simplify',
  'update-config',
];

/** Skills that come with Claude Code, and that only the user can start. */
export const MANUAL_BUNDLED_SKILLS: readonly string[] = ['batch', 'debug', 'verify'];
