about: Where Claude Code's YAML parser differs from others.
modes: []
files:
  project/.claude/agents/comma.md: |
    ---
    name: comma
    description: , first # note
    ---

    Do the work.
  project/.claude/agents/comma-below.md: |
    ---
    name: comma-below
    description: 
      , first
    ---

    Do the work.
  project/.claude/agents/comma-item.md: |
    ---
    name: comma-item
    description: Fine.
    notes:
      - , first
    ---

    Do the work.
  project/.claude/agents/comma-crlf.md: "---\r\nname: comma-crlf\r\ndescription: , one\r\n  two\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/paragraphs.md: "---\r\nname: paragraphs\r\ndescription: \"one\r\n\r\n  two\r\n\r\n\r\n  three\r\n  four\"\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/single.md: "---\r\nname: single\r\ndescription: 'one\r\n\r\n  two\\\r\n  three'\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/continued.md: "---\r\nname: continued\r\ndescription: \"one \\\r\n  two \\\\\r\n  three\"\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/with-tabs.md: "---\r\nname: with-tabs\r\ndescription: \"one\r\n  two\"\r\ntools:\r\n\t- Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/with-repair.md: "---\r\nname: with-repair\r\ndescription: \"one\r\n  two\"\r\nnote: a: b\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/mixed.md: "---\nname: mixed\ndescription: Use when: asked\nnote: a # b\r\n---\n\nDo the work.\n"
  project/.claude/agents/mixed-risky.md: "---\nname: mixed-risky\ndescription: \"a\" b: c\nnote: a\r\n---\n\nDo the work.\n"
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    comma:
      description: ", first"
    comma-below:
      description: ", first"
    comma-crlf:
      description: ", one two"
    comma-item:
      description: Fine.
    continued:
      description: "one \ntwo \\\nthree"
    mixed:
      description: "Use when: asked"
    mixed-risky:
      description: '"a" b: c'
    paragraphs:
      description: "one\n\ntwo\n\n\nthree\nfour"
    single:
      description: "one\n\ntwo\\\nthree"
    with-repair:
      description: one two
    with-tabs:
      description: "one\ntwo"
