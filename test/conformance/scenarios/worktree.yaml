about: A worktree with agents of its own.
modes: []
cwd: tree
files:
  project/.claude/agents/of-main.md: |
    ---
    name: of-main
    description: Use for of-main work.
    ---

    Do the work.
  project/.claude/settings.local.json: |
    {
      "permissions": {
        "deny": [
          "Agent(local-denied)"
        ]
      }
    }
  tree/.git: |
    gitdir: $ROOT/project/.git/worktrees/tree
  project/.git/worktrees/tree/commondir: |
    ../..
  project/.git/worktrees/tree/gitdir: |
    $ROOT/tree/.git
  project/.git/worktrees/tree/HEAD: |
    ref: refs/heads/tree
  tree/.claude/agents/own.md: |
    ---
    name: own
    description: Use for own work.
    ---

    Do the work.
  tree/.claude/agents/local-denied.md: |
    ---
    name: local-denied
    description: Use for local-denied work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    own:
      description: Use for own work.
