about: The session's `model` and `effortLevel`, and what an alias is pinned to.
env:
  ANTHROPIC_DEFAULT_HAIKU_MODEL: claude-haiku-4-5
modes: [ background, foreground, main ]
files:
  project/.claude/settings.json: '{"model":"claude-sonnet-5","effortLevel":"low"}'
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    tools: Read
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
  project/.claude/agents/other.md: |
    ---
    name: other
    description: Use for other work.
    tools: Read
    model: opus
    ---

    Do the work.
  project/.claude/agents/pinned.md: |
    ---
    name: pinned
    description: Use for pinned work.
    tools: Read
    model: haiku
    ---

    Do the work.
  project/.claude/agents/own.md: |
    ---
    name: own
    description: Use for own work.
    tools: Read
    effort: high
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    family:
      description: Use for family work.
      background: { tools: Read, model: claude-sonnet-5, effort: low }
      foreground: { tools: Read, model: claude-sonnet-5, effort: low }
      main: { tools: Read, model: claude-sonnet-5-6, effort: low }
    inherits:
      description: Use for inherits work.
      background: { tools: Read, model: claude-sonnet-5, effort: low }
      foreground: { tools: Read, model: claude-sonnet-5, effort: low }
      main: { tools: Read, model: claude-sonnet-5, effort: low }
    other:
      description: Use for other work.
      background: { tools: Read, model: claude-opus-5-6, effort: low }
      foreground: { tools: Read, model: claude-opus-5-6, effort: low }
      main: { tools: Read, model: claude-opus-5-6, effort: low }
    own:
      description: Use for own work.
      background: { tools: Read, model: claude-sonnet-5, effort: high }
      foreground: { tools: Read, model: claude-sonnet-5, effort: high }
      main: { tools: Read, model: claude-sonnet-5, effort: low }
    pinned:
      description: Use for pinned work.
      background: { tools: Read, model: claude-haiku-4-5 }
      foreground: { tools: Read, model: claude-haiku-4-5 }
      main: { tools: Read, model: claude-haiku-4-5 }
