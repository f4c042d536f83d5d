about: Effort levels that a model lacks, odd values, defaults, and further aliases.
files:
  project/.claude/agents/xs46.md: |
    ---
    name: xs46
    description: Use for xs46 work.
    tools: Read
    model: claude-sonnet-4-6
    effort: xhigh
    ---

    Do the work.
  project/.claude/agents/ms46.md: |
    ---
    name: ms46
    description: Use for ms46 work.
    tools: Read
    model: claude-sonnet-4-6
    effort: max
    ---

    Do the work.
  project/.claude/agents/xo46.md: |
    ---
    name: xo46
    description: Use for xo46 work.
    tools: Read
    model: claude-opus-4-6
    effort: xhigh
    ---

    Do the work.
  project/.claude/agents/mo45.md: |
    ---
    name: mo45
    description: Use for mo45 work.
    tools: Read
    model: claude-opus-4-5
    effort: max
    ---

    Do the work.
  project/.claude/agents/o45.md: |
    ---
    name: o45
    description: Use for o45 work.
    tools: Read
    model: claude-opus-4-5
    ---

    Do the work.
  project/.claude/agents/o5.md: |
    ---
    name: o5
    description: Use for o5 work.
    tools: Read
    model: claude-opus-5
    ---

    Do the work.
  project/.claude/agents/o55.md: |
    ---
    name: o55
    description: Use for o55 work.
    tools: Read
    model: claude-opus-5-5
    ---

    Do the work.
  project/.claude/agents/s55.md: |
    ---
    name: s55
    description: Use for s55 work.
    tools: Read
    model: claude-sonnet-5-5
    ---

    Do the work.
  project/.claude/agents/f5.md: |
    ---
    name: f5
    description: Use for f5 work.
    tools: Read
    model: claude-fable-5
    ---

    Do the work.
  project/.claude/agents/f51.md: |
    ---
    name: f51
    description: Use for f51 work.
    tools: Read
    model: claude-fable-5-1
    ---

    Do the work.
  project/.claude/agents/s4.md: |
    ---
    name: s4
    description: Use for s4 work.
    tools: Read
    model: claude-sonnet-4-20250514
    ---

    Do the work.
  project/.claude/agents/number.md: |
    ---
    name: number
    description: Use for number work.
    tools: Read
    effort: 50
    ---

    Do the work.
  project/.claude/agents/capital.md: |
    ---
    name: capital
    description: Use for capital work.
    tools: Read
    effort: High
    ---

    Do the work.
  project/.claude/agents/med.md: |
    ---
    name: med
    description: Use for med work.
    tools: Read
    effort: med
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
  project/.claude/agents/opusplan.md: |
    ---
    name: opusplan
    description: Use for opusplan work.
    tools: Read
    model: opusplan
    ---

    Do the work.
  project/.claude/agents/default.md: |
    ---
    name: default
    description: Use for default work.
    tools: Read
    model: default
    ---

    Do the work.
  project/.claude/agents/unknown.md: |
    ---
    name: unknown
    description: Use for unknown work.
    tools: Read
    model: other
    effort: xhigh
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
    capital:
      description: Use for capital work.
      background: { tools: Read, model: claude-opus-5-6, effort: high }
      foreground: { tools: Read, model: claude-opus-5-6, effort: high }
    default:
      description: Use for default work.
      background: { tools: Read, model: default, effort: high }
      foreground: { tools: Read, model: default, effort: high }
    f5:
      description: Use for f5 work.
      background: { tools: Read, model: claude-fable-5, effort: high }
      foreground: { tools: Read, model: claude-fable-5, effort: high }
    f51:
      description: Use for f51 work.
      background: { tools: Read, model: claude-fable-5-1, effort: high }
      foreground: { tools: Read, model: claude-fable-5-1, effort: high }
    med:
      description: Use for med work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mo45:
      description: Use for mo45 work.
      background: { tools: Read, model: claude-opus-4-5, effort: high }
      foreground: { tools: Read, model: claude-opus-4-5, effort: high }
    ms46:
      description: Use for ms46 work.
      background: { tools: Read, model: claude-sonnet-4-6, effort: max }
      foreground: { tools: Read, model: claude-sonnet-4-6, effort: max }
    number:
      description: Use for number work.
      background: { tools: Read, model: claude-opus-5-6 }
      foreground: { tools: Read, model: claude-opus-5-6 }
    o45:
      description: Use for o45 work.
      background: { tools: Read, model: claude-opus-4-5, effort: high }
      foreground: { tools: Read, model: claude-opus-4-5, effort: high }
    o5:
      description: Use for o5 work.
      background: { tools: Read, model: claude-opus-5, effort: high }
      foreground: { tools: Read, model: claude-opus-5, effort: high }
    o55:
      description: Use for o55 work.
      background: { tools: Read, model: claude-opus-5-5, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-5, effort: medium }
    opusplan:
      description: Use for opusplan work.
      background: { tools: Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Read, model: claude-sonnet-5-6, effort: medium }
    s4:
      description: Use for s4 work.
      background: { tools: Read, model: claude-sonnet-4-20250514 }
      foreground: { tools: Read, model: claude-sonnet-4-20250514 }
    s55:
      description: Use for s55 work.
      background: { tools: Read, model: claude-sonnet-5-5, effort: medium }
      foreground: { tools: Read, model: claude-sonnet-5-5, effort: medium }
    unknown:
      description: Use for unknown work.
      background: { tools: Read, model: other, effort: xhigh }
      foreground: { tools: Read, model: other, effort: xhigh }
    xo46:
      description: Use for xo46 work.
      background: { tools: Read, model: claude-opus-4-6, effort: high }
      foreground: { tools: Read, model: claude-opus-4-6, effort: high }
    xs46:
      description: Use for xs46 work.
      background: { tools: Read, model: claude-sonnet-4-6, effort: high }
      foreground: { tools: Read, model: claude-sonnet-4-6, effort: high }
