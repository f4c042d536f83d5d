about: Started outside any repository, the search goes on upwards.
modes: []
cwd: loose/app/src
files:
  .claude/agents/top.md: |
    ---
    name: top
    description: Use for top work.
    ---

    Do the work.
  loose/.claude/agents/above.md: |
    ---
    name: above
    description: Use for above work.
    ---

    Do the work.
  loose/.claude/agents/denied-above.md: |
    ---
    name: denied-above
    description: Use for denied-above work.
    ---

    Do the work.
  loose/.claude/agents/local-above.md: |
    ---
    name: local-above
    description: Use for local-above work.
    ---

    Do the work.
  loose/app/src/.claude/agents/here.md: |
    ---
    name: here
    description: Use for here work.
    ---

    Do the work.
  loose/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(denied-above)"
        ]
      }
    }
  loose/.claude/settings.local.json: |
    {
      "permissions": {
        "deny": [
          "Agent(local-above)"
        ]
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    above:
      description: Use for above work.
    denied-above:
      description: Use for denied-above work.
    here:
      description: Use for here work.
    local-above:
      description: Use for local-above work.
    top:
      description: Use for top work.
