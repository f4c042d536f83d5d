about: The `effort` field of the main agent, with no setting beside it.
env:
  CLAUDE_CODE_SUBAGENT_MODEL: inherit
modes: [ background, foreground, main ]
files:
  project/.claude/agents/own.md: |
    ---
    name: own
    description: Use for own work.
    tools: Read
    effort: max
    ---

    Do the work.
  project/.claude/agents/both.md: |
    ---
    name: both
    description: Use for both work.
    tools: Read
    effort: low
    model: sonnet
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    both:
      description: Use for both work.
      background: { tools: Read, model: claude-sonnet-5-6, effort: low }
      foreground: { tools: Read, model: claude-sonnet-5-6, effort: low }
      main: { tools: Read, model: claude-sonnet-5-6, effort: medium }
    own:
      description: Use for own work.
      background: { tools: Read, model: claude-opus-5-6, effort: max }
      foreground: { tools: Read, model: claude-opus-5-6, effort: max }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
