about: With the Agent tool denied, no agent is on offer.
modes: []
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent"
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
