about: CLAUDE_CODE_DISABLE_CLAUDE_MDS, and the effort variable against the field.
env:
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1"
  CLAUDE_CODE_EFFORT_LEVEL: low
files:
  project/.claude/agents/usual.md: |
    ---
    name: usual
    description: Use for usual work.
    tools: Read
    effort: high
    ---

    Do the work.
  project/CLAUDE.md: MARK-project
  project/.claude/rules/a.md: MARK-rule
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    usual:
      description: Use for usual work.
      background: { tools: Read, model: claude-opus-5-6, effort: low }
      foreground: { tools: Read, model: claude-opus-5-6, effort: low }
