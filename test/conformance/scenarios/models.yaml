about: A model that is no alias is sent as written, unless it is retired.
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
  project/.claude/agents/full-id.md: |
    ---
    name: full-id
    description: Use for full-id work.
    tools: Read
    model: claude-sonnet-4-5
    ---

    Do the work.
  project/.claude/agents/provider-id.md: |
    ---
    name: provider-id
    description: Use for provider-id work.
    tools: Read
    model: us.anthropic.claude-sonnet-4-5-20250929-v1:0
    ---

    Do the work.
  project/.claude/agents/long-window.md: |
    ---
    name: long-window
    description: Use for long-window work.
    tools: Read
    model: sonnet[1m]
    ---

    Do the work.
  project/.claude/agents/retired.md: |
    ---
    name: retired
    description: Use for retired work.
    tools: Read
    model: claude-opus-4-1
    ---

    Do the work.
  project/.claude/agents/capital.md: |
    ---
    name: capital
    description: Use for capital work.
    tools: Read
    model: Haiku
    ---

    Do the work.
  project/.claude/agents/typo.md: |
    ---
    name: typo
    description: Use for typo work.
    tools: Read
    model: sonet
    ---

    Do the work.
  project/.claude/agents/display-name.md: |
    ---
    name: display-name
    description: Use for display-name work.
    tools: Read
    model: Claude Sonnet 4.5
    ---

    Do the work.
  project/.claude/agents/list.md: |
    ---
    name: list
    description: Use for list work.
    tools: Read
    model: [haiku]
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/typo.md
    - project/.claude/agents/display-name.md
    - project/.claude/agents/list.md
  clean:
    - project/.claude/agents/haiku.md
    - project/.claude/agents/sonnet.md
    - project/.claude/agents/opus.md
    - project/.claude/agents/fable.md
    - project/.claude/agents/inherit.md
    - project/.claude/agents/unset.md
    - project/.claude/agents/full-id.md
    - project/.claude/agents/provider-id.md
    - project/.claude/agents/long-window.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    capital:
      description: Use for capital work.
      background: { tools: Read, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Read, model: claude-haiku-5-5, effort: medium }
    display-name:
      description: Use for display-name work.
      background: { tools: Read, model: Claude Sonnet 4.5, effort: high }
      foreground: { tools: Read, model: Claude Sonnet 4.5, effort: high }
    fable:
      description: Use for fable work.
      background: { tools: Read, model: claude-fable-5-2, effort: medium }
      foreground: { tools: Read, model: claude-fable-5-2, effort: medium }
    full-id:
      description: Use for full-id work.
      background: { tools: Read, model: claude-sonnet-4-5 }
      foreground: { tools: Read, model: claude-sonnet-4-5 }
    haiku:
      description: Use for haiku work.
      background: { tools: Read, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Read, model: claude-haiku-5-5, effort: medium }
    inherit:
      description: Use for inherit work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    list:
      description: Use for list work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    long-window:
      description: Use for long-window work.
      background: { tools: Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Read, model: claude-sonnet-5-6, effort: medium }
    opus:
      description: Use for opus work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    provider-id:
      description: Use for provider-id work.
      background: { tools: Read, model: us.anthropic.claude-sonnet-4-5-20250929-v1:0 }
      foreground: { tools: Read, model: us.anthropic.claude-sonnet-4-5-20250929-v1:0 }
    retired:
      description: Use for retired work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    sonnet:
      description: Use for sonnet work.
      background: { tools: Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Read, model: claude-sonnet-5-6, effort: medium }
    typo:
      description: Use for typo work.
      background: { tools: Read, model: sonet, effort: high }
      foreground: { tools: Read, model: sonet, effort: high }
    unset:
      description: Use for unset work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
