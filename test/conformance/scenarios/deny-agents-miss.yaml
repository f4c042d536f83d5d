about: Deny rules that match no agent.
files:
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use for one work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/two.md: |
    ---
    name: two
    description: Use for two work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/db-reader.md: |
    ---
    name: db-reader
    description: Use for db-reader work.
    tools: Read
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(explore)",
          "Agent(one, two)",
          "Agent(db-raeder)"
        ]
      }
    }
expect:
  flagged:
    - project/.claude/settings.json
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    db-reader:
      description: Use for db-reader work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    one:
      description: Use for one work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    two:
      description: Use for two work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
