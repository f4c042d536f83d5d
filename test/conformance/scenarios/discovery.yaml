about: Which files are found.
files:
  project/.claude/agents/team/deep/nested.md: |
    ---
    name: nested
    description: Use for nested work.
    tools: Read
    ---

    Do the work.
  home/.claude/agents/mine.md: |
    ---
    name: mine
    description: Use for mine work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/.hidden/dotted.md: |
    ---
    name: dotted
    description: Use for dotted work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/two.agent.md: |
    ---
    name: two-suffixes
    description: Use for two-suffixes work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/upper.MD: |
    ---
    name: upper
    description: Use for upper work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/long.markdown: |
    ---
    name: long
    description: Use for long work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/old.md.bak: |
    ---
    name: old
    description: Use for old work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/node_modules/x/dep.md: |
    ---
    name: dep
    description: Use for dep work.
    tools: Read
    ---

    Do the work.
  project/.claude/agent/singular.md: |
    ---
    name: singular
    description: Use for singular work.
    tools: Read
    ---

    Do the work.
  project/agents/outside.md: |
    ---
    name: outside
    description: Use for outside work.
    tools: Read
    ---

    Do the work.
  project/app/.claude/agents/below.md: |
    ---
    name: below
    description: Use for below work.
    tools: Read
    ---

    Do the work.
  library/linked.md: |
    ---
    name: linked
    description: Use for linked work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/link.md:
    symlink: $ROOT/library/linked.md
  shelf/in-folder.md: |
    ---
    name: in-folder
    description: Use for in-folder work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/shelf:
    symlink: $ROOT/shelf
  project/.claude/agents/loop:
    symlink: .
  project/.claude/agents/dangling.md:
    symlink: $ROOT/gone.md
  project/.claude/agents/ignored.md: |
    ---
    name: ignored
    description: Use for ignored work.
    tools: Read
    ---

    Do the work.
  project/.gitignore: |
    ignored.md
expect:
  flagged: []
  clean:
    - project/.claude/agents/team/deep/nested.md
    - home/.claude/agents/mine.md
    - project/.claude/agents/two.agent.md
    - project/.claude/agents/link.md
    - project/.claude/agents/ignored.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    dotted:
      description: Use for dotted work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    ignored:
      description: Use for ignored work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    in-folder:
      description: Use for in-folder work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    linked:
      description: Use for linked work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mine:
      description: Use for mine work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    nested:
      description: Use for nested work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    two-suffixes:
      description: Use for two-suffixes work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
