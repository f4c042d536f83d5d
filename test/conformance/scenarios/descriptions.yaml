about: Valid YAML, and what reaches the model.
files:
  project/.claude/agents/folded.md: |
    ---
    name: folded
    description: >
      Reviews code
      on request: fast.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/literal.md: |
    ---
    name: literal
    description: |
      Reviews code.

      Examples:
      - user: "review" # now
    tools: Read
    ---

    Do the work.
  project/.claude/agents/wrapped.md: |
    ---
    name: wrapped
    description: Answers questions on
      the stock with queries.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/double.md: |
    ---
    name: double
    description: "Reviews: code # all of it"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/single.md: |
    ---
    name: single
    description: 'It''s for reviews: all'
    tools: Read
    ---

    Do the work.
  project/.claude/agents/next-line.md: |
    ---
    name: next-line
    description:
      Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/unicode.md: |
    ---
    name: unicode
    description: Prüft Änderungen, 日本語も 🚀
    tools: Read
    ---

    Do the work.
  project/.claude/agents/sharp.md: |
    ---
    name: sharp
    description: Knows C# and https://example.com/a#b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/hash.md: |
    ---
    name: hash
    description: Triage for bugs tagged #urgent or worse
    tools: Read
    ---

    Do the work.
  project/.claude/agents/escapes.md: |
    ---
    name: escapes
    description: Reviews code.\n\nThen reports.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/windows-path.md: |
    ---
    name: windows-path
    description: 'Works in C:\new\tools'
    tools: Read
    ---

    Do the work.
  project/.claude/agents/missing.md: |
    ---
    name: missing
    tools: Read
    ---

    Do the work.
  project/.claude/agents/blank.md: |
    ---
    name: blank
    description:
    tools: Read
    ---

    Do the work.
  project/.claude/agents/empty-string.md: |
    ---
    name: empty-string
    description: ""
    tools: Read
    ---

    Do the work.
  project/.claude/agents/number.md: |
    ---
    name: number
    description: 42
    tools: Read
    ---

    Do the work.
  project/.claude/agents/list.md: |
    ---
    name: list
    description:
      - one
      - two
    tools: Read
    ---

    Do the work.
  project/.claude/agents/map.md: |
    ---
    name: map
    description:
      use: reviews
    tools: Read
    ---

    Do the work.
  project/.claude/agents/capital-key.md: |
    ---
    name: capital-key
    Description: Reviews code.
    tools: Read
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/hash.md
    - project/.claude/agents/missing.md
    - project/.claude/agents/blank.md
    - project/.claude/agents/empty-string.md
    - project/.claude/agents/number.md
    - project/.claude/agents/list.md
    - project/.claude/agents/map.md
    - project/.claude/agents/capital-key.md
  clean:
    - project/.claude/agents/folded.md
    - project/.claude/agents/literal.md
    - project/.claude/agents/wrapped.md
    - project/.claude/agents/double.md
    - project/.claude/agents/single.md
    - project/.claude/agents/next-line.md
    - project/.claude/agents/unicode.md
    - project/.claude/agents/sharp.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    double:
      description: "Reviews: code # all of it"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    escapes:
      description: "Reviews code.\n\nThen reports."
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    folded:
      description: "Reviews code on request: fast.\n"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    hash:
      description: Triage for bugs tagged
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    literal:
      description: 'Reviews code.


        Examples:

        - user: "review" # now

        '
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    next-line:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    sharp:
      description: Knows C# and https://example.com/a#b
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    single:
      description: "It's for reviews: all"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    unicode:
      description: Prüft Änderungen, 日本語も 🚀
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    windows-path:
      description: "Works in C:\new\\tools"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    wrapped:
      description: Answers questions on the stock with queries.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
