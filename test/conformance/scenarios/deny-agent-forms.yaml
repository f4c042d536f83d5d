about: Forms of a rule that switches an agent off.
modes: []
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(team-*)",
          "Agent(UPPER)",
          "Agent( padded )",
          "Agent(a, b)",
          "Agent(snake_case)",
          "Agent(Explore)",
          "Agent(plan)",
          "Agent(model:opus)",
          "Agent(subagent_type:typed)",
          "Agent(pre:*)",
          "Agent(Two Words)"
        ],
        "ask": [
          "Agent(asked)"
        ]
      }
    }
  project/.claude/agents/team-x.md: |
    ---
    name: team-x
    description: Use for team-x work.
    ---

    Do the work.
  project/.claude/agents/upper.md: |
    ---
    name: upper
    description: Use for upper work.
    ---

    Do the work.
  project/.claude/agents/padded.md: |
    ---
    name: padded
    description: Use for padded work.
    ---

    Do the work.
  project/.claude/agents/a.md: |
    ---
    name: a
    description: Use for a work.
    ---

    Do the work.
  project/.claude/agents/snake-case.md: |
    ---
    name: snake-case
    description: Use for snake-case work.
    ---

    Do the work.
  project/.claude/agents/opus.md: |
    ---
    name: opus
    description: Use for opus work.
    model: opus
    ---

    Do the work.
  project/.claude/agents/typed.md: |
    ---
    name: typed
    description: Use for typed work.
    ---

    Do the work.
  project/.claude/agents/pre.md: |
    ---
    name: pre
    description: Use for pre work.
    ---

    Do the work.
  project/.claude/agents/asked.md: |
    ---
    name: asked
    description: Use for asked work.
    ---

    Do the work.
  project/.claude/agents/Two Words.md: |
    ---
    name: Two Words
    description: Use for Two Words work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    a:
      description: Use for a work.
    asked:
      description: Use for asked work.
    opus:
      description: Use for opus work.
    padded:
      description: Use for padded work.
    pre:
      description: Use for pre work.
    snake-case:
      description: Use for snake-case work.
    team-x:
      description: Use for team-x work.
    typed:
      description: Use for typed work.
    upper:
      description: Use for upper work.
