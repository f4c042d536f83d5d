/** Events of the session or of its main conversation, which no subagent's run raises. */
const SESSION_EVENTS: readonly string[] = [
  'SessionStart',
  'SessionEnd',
  'Setup',
  'UserPromptSubmit',
  'UserPromptExpansion',
  'Interrupt',
];

/** What a subagent's own work raises, and hooks of settings and plugins therefore see. */
const RUN_EVENTS: readonly string[] = [
  'SubagentStart',
  'PreSkillShellCommand',
  'PreToolUse',
  'PermissionRequest',
  'PermissionDenied',
  'PostToolUse',
  'PostToolUseFailure',
  'PostToolBatch',
  'SubagentStop',
];

/** For frontmatter, an event that we know nothing certain of counts as one that fires. */
export function firesInSubagent(event: string, from: 'frontmatter' | 'settings'): boolean {
  return from === 'settings' ? RUN_EVENTS.includes(event) : !SESSION_EVENTS.includes(event);
}
