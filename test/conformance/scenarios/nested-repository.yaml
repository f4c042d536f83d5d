about: Started in a repository inside another.
modes: []
cwd: project/vendor/lib
files:
  project/.claude/agents/outer.md: |
    ---
    name: outer
    description: Use for outer work.
    ---

    Do the work.
  project/vendor/lib/.claude/agents/inner.md: |
    ---
    name: inner
    description: Use for inner work.
    ---

    Do the work.
  project/vendor/lib/.git/HEAD: |
    ref: refs/heads/main
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inner:
      description: Use for inner work.
