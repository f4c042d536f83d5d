about: Agent(NAME) in permissions.deny, for names with parentheses, spaces, commas, stars, backslashes and quotes.
modes: []
files:
  project/.claude/agents/f0.md: |
    ---
    name: "a(b)"
    description: D.
    ---
    Body
  project/.claude/agents/f1.md: |
    ---
    name: "c d"
    description: D.
    ---
    Body
  project/.claude/agents/f2.md: |
    ---
    name: "e,f"
    description: D.
    ---
    Body
  project/.claude/agents/f3.md: |
    ---
    name: "g*"
    description: D.
    ---
    Body
  project/.claude/agents/f4.md: |
    ---
    name: "gh"
    description: D.
    ---
    Body
  project/.claude/agents/f5.md: |
    ---
    name: "i\\j"
    description: D.
    ---
    Body
  project/.claude/agents/f6.md: |
    ---
    name: "k\"l"
    description: D.
    ---
    Body
  project/.claude/agents/f7.md: |
    ---
    name: "$(m)"
    description: D.
    ---
    Body
  project/.claude/agents/f8.md: |
    ---
    name: "n)"
    description: D.
    ---
    Body
  project/.claude/agents/f9.md: |
    ---
    name: "kept"
    description: D.
    ---
    Body
  project/.claude/settings.json: |
    {"permissions":{"deny":["Agent(a(b))","Agent(c d)","Agent(e,f)","Agent(g*)","Agent(i\\j)","Agent(k\"l)","Agent($(m))","Agent(n))"]}}
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    gh:
      description: D.
    kept:
      description: D.
