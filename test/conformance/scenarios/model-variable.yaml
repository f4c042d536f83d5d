about: CLAUDE_CODE_SUBAGENT_MODEL against the `model` field.
env:
  CLAUDE_CODE_SUBAGENT_MODEL: haiku
files:
  project/.claude/agents/haiku.md: |
    ---
    name: haiku
    description: Use for haiku work.
    tools: Read
    model: haiku
    ---

    Do the work.
  project/.claude/agents/sonnet.md: |
    ---
    name: sonnet
    description: Use for sonnet work.
    tools: Read
    model: sonnet
    ---

    Do the work.
  project/.claude/agents/opus.md: |
    ---
    name: opus
    description: Use for opus work.
    tools: Read
    model: opus
    ---

    Do the work.
  project/.claude/agents/fable.md: |
    ---
    name: fable
    description: Use for fable work.
    tools: Read
    model: fable
    ---

    Do the work.
  project/.claude/agents/inherit.md: |
    ---
    name: inherit
    description: Use for inherit work.
    tools: Read
    model: inherit
    ---

    Do the work.
  project/.claude/agents/unset.md: |
    ---
    name: unset
    description: Use for unset work.
    tools: Read
    ---

    Do the work.
expect:
  flagged: []
  clean:
    - project/.claude/agents/haiku.md
    - project/.claude/agents/sonnet.md
    - project/.claude/agents/opus.md
    - project/.claude/agents/fable.md
    - project/.claude/agents/inherit.md
    - project/.claude/agents/unset.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    fable:
      description: Use for fable work.
      background: { tools: Read, model: claude-fable-5-2, effort: medium }
      foreground: { tools: Read, model: claude-fable-5-2, effort: medium }
    haiku:
      description: Use for haiku work.
      background: { tools: Read, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Read, model: claude-haiku-5-5, effort: medium }
    inherit:
      description: Use for inherit work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    opus:
      description: Use for opus work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    sonnet:
      description: Use for sonnet work.
      background: { tools: Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Read, model: claude-sonnet-5-6, effort: medium }
    unset:
      description: Use for unset work.
      background: { tools: Read, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Read, model: claude-haiku-5-5, effort: medium }
