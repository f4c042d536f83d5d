about: A description that starts with a YAML tag or anchor.
modes: []
files:
  project/.claude/agents/tag.md: |
    ---
    name: tag
    description: !important Use this first
    ---

    Do the work.
  project/.claude/agents/anchor.md: |
    ---
    name: anchor
    description: &more things to do
    ---

    Do the work.
  project/.claude/agents/twice.md: |
    ---
    name: twice
    description: !!! Use this first
    ---

    Do the work.
  project/.claude/agents/alone.md: |
    ---
    name: alone
    description: ! Use this first
    ---

    Do the work.
  project/.claude/agents/str.md: |
    ---
    name: str
    description: !!str Use this first
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    alone:
      description: Use this first
    anchor:
      description: things to do
    str:
      description: Use this first
    tag:
      description: Use this first
    twice:
      description: "!!! Use this first"
