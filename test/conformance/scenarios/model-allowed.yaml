about: A model that `availableModels` leaves out.
files:
  project/.claude/settings.json: '{"availableModels":["opus","claude-sonnet-4-6"]}'
  project/.claude/agents/blocked.md: |
    ---
    name: blocked
    description: Use for blocked work.
    tools: Read
    model: haiku
    ---

    Do the work.
  project/.claude/agents/family.md: |
    ---
    name: family
    description: Use for family work.
    tools: Read
    model: sonnet
    ---

    Do the work.
  project/.claude/agents/exact.md: |
    ---
    name: exact
    description: Use for exact work.
    tools: Read
    model: claude-sonnet-4-6
    ---

    Do the work.
  project/.claude/agents/version.md: |
    ---
    name: version
    description: Use for version work.
    tools: Read
    model: claude-opus-4-7
    ---

    Do the work.
  project/.claude/agents/other.md: |
    ---
    name: other
    description: Use for other work.
    tools: Read
    model: claude-sonnet-5
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    blocked:
      description: Use for blocked work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    exact:
      description: Use for exact work.
      background: { tools: Read, model: claude-sonnet-4-6, effort: high }
      foreground: { tools: Read, model: claude-sonnet-4-6, effort: high }
    family:
      description: Use for family work.
      background: { tools: Read, model: claude-sonnet-4-6, effort: high }
      foreground: { tools: Read, model: claude-sonnet-4-6, effort: high }
    other:
      description: Use for other work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    version:
      description: Use for version work.
      background: { tools: Read, model: claude-opus-4-7, effort: xhigh }
      foreground: { tools: Read, model: claude-opus-4-7, effort: xhigh }
