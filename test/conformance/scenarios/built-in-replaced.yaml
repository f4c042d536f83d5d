about: A project agent takes the name of a built-in.
files:
  project/.claude/agents/Explore.md: |
    ---
    name: Explore
    description: Use for Explore work.
    tools: Read
    ---

    MARK-own-explore
  project/.claude/agents/general-purpose.md: |
    ---
    name: general-purpose
    description: Use for general-purpose work.
    tools: Bash
    ---

    Do the work.
expect:
  flagged: []
  clean: []
observed:
  version: 2.1.358
  builtIns: Plan claude claude-code-guide statusline-setup
  agents:
    Explore:
      description: Use for Explore work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-own-explore }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-own-explore }
    general-purpose:
      description: Use for general-purpose work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
