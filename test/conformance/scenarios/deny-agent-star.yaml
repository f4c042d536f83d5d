about: The same, with a star.
modes: []
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Task(*)"
        ]
      }
    }
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use for one work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: ""
  agents:
    {}
