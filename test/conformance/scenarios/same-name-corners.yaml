about: A namesake that does not load shadows nothing; links to one file count once.
modes: []
files:
  project/.claude/agents/broken.md: |
    ---
    name: broken
    ---

    Do the work.
  project/.claude/agents/a-first.md: |
    ---
    name: twin
    description: From a.
    ---

    Do the work.
  project/.claude/agents/z-last.md: |
    ---
    name: twin
    description: From z.
    ---

    Do the work.
  project/.claude/agents/m/nested.md: |
    ---
    name: twin
    description: From m.
    ---

    Do the work.
  project/.claude/agents/b/x.md: |
    ---
    name: pair
    description: From b.
    ---

    Do the work.
  project/.claude/agents/c/x.md: |
    ---
    name: pair
    description: From c.
    ---

    Do the work.
  home/.claude/agents/broken.md: |
    ---
    name: broken
    description: Personal.
    ---

    Do the work.
  home/.claude/agents/shared.md: |
    ---
    name: shared
    description: Use for shared work.
    ---

    Do the work.
  project/.claude/agents/shared.md:
    symlink: $ROOT/home/.claude/agents/shared.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    broken:
      description: Personal.
    pair:
      description: From c.
    shared:
      description: Use for shared work.
    twin:
      description: From z.
