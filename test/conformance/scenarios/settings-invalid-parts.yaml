about: More faults in settings files.
modes: [ foreground ]
files:
  home/.claude/settings.json: |
    {
      "hooks": {
        "Nope": [],
        "Stop": "x"
      },
      "permissions": {
        "deny": [
          "Agent(bad-hooks)"
        ]
      }
    }
  project/.claude/settings.json: |
    {
      "permissions": {
        "defaultMode": "nope",
        "deny": [
          "Agent(bad-mode)"
        ]
      }
    }
  project/.claude/settings.local.json: |
    { "permissions": { "deny": ["Agent(comma)",] } }
  project/.claude/agents/bad-hooks.md: |
    ---
    name: bad-hooks
    description: Use for bad-hooks work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/bad-mode.md: |
    ---
    name: bad-mode
    description: Use for bad-mode work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/comma.md: |
    ---
    name: comma
    description: Use for comma work.
    tools: Read
    ---

    Do the work.
observed:
  version: 2.1.358
  agents:
    bad-mode:
      description: Use for bad-mode work.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    comma:
      description: Use for comma work.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
