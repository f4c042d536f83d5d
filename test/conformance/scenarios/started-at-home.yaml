about: Started in the home folder.
modes: []
cwd: home
files:
  home/.claude/agents/mine.md: |
    ---
    name: mine
    description: Use for mine work.
    ---

    Do the work.
  home/.claude/agents/local-denied.md: |
    ---
    name: local-denied
    description: Use for local-denied work.
    ---

    Do the work.
  .claude/agents/top.md: |
    ---
    name: top
    description: Use for top work.
    ---

    Do the work.
  home/.claude/settings.local.json: |
    {
      "permissions": {
        "deny": [
          "Agent(local-denied)"
        ]
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    mine:
      description: Use for mine work.
