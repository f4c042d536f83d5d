about: The same, by environment variable.
env:
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1"
files:
  project/.claude/agents/read-only.md: |
    ---
    name: read-only
    description: Use for read-only work.
    tools: Grep
    memory: project
    ---

    Do the work.
expect:
  flagged: []
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    read-only:
      description: Use for read-only work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
