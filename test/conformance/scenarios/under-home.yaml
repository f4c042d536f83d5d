about: Outside a repository, the search stops at the home folder.
modes: []
cwd: home/work/app
files:
  .claude/agents/top.md: |
    ---
    name: top
    description: Use for top work.
    ---

    Do the work.
  home/.claude/agents/mine.md: |
    ---
    name: mine
    description: Use for mine work.
    ---

    Do the work.
  home/work/.claude/agents/above.md: |
    ---
    name: above
    description: Use for above work.
    ---

    Do the work.
  home/.claude/settings.local.json: |
    {
      "permissions": {
        "deny": [
          "Agent(above)"
        ]
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    above:
      description: Use for above work.
    mine:
      description: Use for mine work.
