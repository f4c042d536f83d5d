about: CLAUDE_CONFIG_DIR in the `env` of settings.
modes: []
files:
  home/.claude/settings.json: |
    {
      "env": {
        "CLAUDE_CONFIG_DIR": "$ROOT/config"
      }
    }
  config/agents/moved.md: |
    ---
    name: moved
    description: Use for moved work.
    ---

    Do the work.
  home/.claude/agents/stays.md: |
    ---
    name: stays
    description: Use for stays work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    moved:
      description: Use for moved work.
