about: Odd names.
modes: []
files:
  project/.claude/agents/padded.md: |
    ---
    name: " padded "
    description: From padded.
    ---

    Do the work.
  project/.claude/agents/slash.md: |
    ---
    name: a/b
    description: From slash.
    ---

    Do the work.
  project/.claude/agents/wide.md: |
    ---
    name: a：b
    description: From wide.
    ---

    Do the work.
  project/.claude/agents/dash-late.md: |
    ---
    name: " -x"
    description: From dash-late.
    ---

    Do the work.
  project/.claude/agents/blank.md: |
    ---
    name: " "
    description: From blank.
    ---

    Do the work.
  project/.claude/agents/emoji.md: |
    ---
    name: 😀
    description: From emoji.
    ---

    Do the work.
  project/.claude/agents/star.md: |
    ---
    name: a*
    description: From star.
    ---

    Do the work.
  project/.claude/agents/parens.md: |
    ---
    name: a(b)
    description: From parens.
    ---

    Do the work.
  project/.claude/agents/comma.md: |
    ---
    name: a,b
    description: From comma.
    ---

    Do the work.
  project/.claude/agents/fork.md: |
    ---
    name: fork
    description: From fork.
    ---

    Do the work.
  project/.claude/agents/lower.md: |
    ---
    name: explore
    description: From lower.
    ---

    Do the work.
  project/.claude/agents/folded.md: |
    ---
    name: >-
      folded
    description: From folded.
    ---

    Do the work.
  project/.claude/agents/list.md: |
    ---
    name: [a]
    description: From list.
    ---

    Do the work.
  project/.claude/agents/proto.md: |
    ---
    name: __proto__
    description: From proto.
    ---

    Do the work.
  project/.claude/agents/ctor.md: |
    ---
    name: constructor
    description: From ctor.
    ---

    Do the work.
  project/.claude/agents/emojis.md: |
    ---
    name: 😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀
    description: From emojis.
    ---

    Do the work.
  project/.claude/agents/under.md: |
    ---
    name: _x
    description: From under.
    ---

    Do the work.
  project/.claude/agents/float.md: |
    ---
    name: 1.0
    description: From float.
    ---

    Do the work.
  project/.claude/agents/version.md: |
    ---
    name: 1.0.0
    description: From version.
    ---

    Do the work.
  project/.claude/agents/wide-dash.md: |
    ---
    name: －x
    description: From wide-dash.
    ---

    Do the work.
  project/.claude/agents/main.md: |
    ---
    name: main
    description: From main.
    ---

    Do the work.
  project/.claude/agents/a.md: |
    ---
    name: Twin
    description: From a.
    ---

    Do the work.
  project/.claude/agents/b.md: |
    ---
    name: twin
    description: From b.
    ---

    Do the work.
  project/.claude/agents/c.md: |
    ---
    name: two_words
    description: From c.
    ---

    Do the work.
  project/.claude/agents/d.md: |
    ---
    name: two-words
    description: From d.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    " ":
      description: From blank.
    " -x":
      description: From dash-late.
    " padded ":
      description: From padded.
    __proto__:
      description: From proto.
    _x:
      description: From under.
    1.0.0:
      description: From version.
    a,b:
      description: From comma.
    a(b):
      description: From parens.
    a*:
      description: From star.
    a/b:
      description: From slash.
    constructor:
      description: From ctor.
    explore:
      description: From lower.
    folded:
      description: From folded.
    fork:
      description: From fork.
    main:
      description: From main.
    twin:
      description: From b.
    Twin:
      description: From a.
    two_words:
      description: From c.
    two-words:
      description: From d.
    😀:
      description: From emoji.
    －x:
      description: From wide-dash.
