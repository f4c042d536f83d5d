about: Two files of one scope share a name. Which one wins is not promised.
files:
  project/.claude/agents/one.md: |
    ---
    name: twin
    description: Use for twin work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/team/two.md: |
    ---
    name: twin
    description: Use for twin work.
    tools: Read
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/one.md
    - project/.claude/agents/team/two.md
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    twin:
      description: Use for twin work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
