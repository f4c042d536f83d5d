about: ANTHROPIC_MODEL against the `model` of the main agent, and `best` under another model.
env:
  ANTHROPIC_MODEL: haiku
modes: [ background, foreground, main ]
files:
  project/.claude/agents/own.md: |
    ---
    name: own
    description: Use for own work.
    tools: Read
    model: sonnet
    ---

    Do the work.
  project/.claude/agents/best.md: |
    ---
    name: best
    description: Use for best work.
    tools: Read
    model: best
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    best:
      description: Use for best work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    own:
      description: Use for own work.
      background: { tools: Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Read, model: claude-sonnet-5-6, effort: medium }
      main: { tools: Read, model: claude-sonnet-5-6, effort: medium }
