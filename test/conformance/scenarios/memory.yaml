about: "`memory` adds Read, Edit and Write, and loads the first 200 lines of MEMORY.md."
modes: [ background, foreground, main ]
files:
  project/.claude/agents/read-only.md: |
    ---
    name: read-only
    description: Use for read-only work.
    tools: Grep
    memory: project
    ---

    Do the work.
  project/.claude/agents/guarded.md: |
    ---
    name: guarded
    description: Use for guarded work.
    tools: Read
    disallowedTools: Write, Edit
    memory: project
    ---

    Do the work.
  project/.claude/agents/personal.md: |
    ---
    name: personal
    description: Use for personal work.
    tools: Read, Write, Edit
    memory: user
    ---

    Do the work.
  project/.claude/agents/local.md: |
    ---
    name: local
    description: Use for local work.
    tools: Read
    memory: local
    ---

    Do the work.
  project/.claude/agent-memory/read-only/MEMORY.md: |
    MARK-line-1
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    note
    MARK-line-200
    note
    note
    MARK-line-203
  home/.claude/agent-memory/personal/MEMORY.md: |
    MARK-personal
  project/.claude/agent-memory-local/local/MEMORY.md: |
    MARK-local
  project/.claude/agents/writer.md: |
    ---
    name: writer
    description: Use for writer work.
    tools: Read, Write, Edit
    memory: project
    ---

    Do the work.
  project/.claude/agents/wrong-scope.md: |
    ---
    name: wrong-scope
    description: Use for wrong-scope work.
    tools: Grep
    memory: true
    ---

    Do the work.
  project/.claude/agents/none.md: |
    ---
    name: none
    description: Use for none work.
    tools: Grep
    memory: global
    ---

    Do the work.
  project/.claude/agents/empty-tools.md: |
    ---
    name: empty-tools
    description: Use for empty-tools work.
    tools: []
    memory: project
    ---

    Do the work.
  project/.claude/agents/unknown-tools.md: |
    ---
    name: unknown-tools
    description: Use for unknown-tools work.
    tools: git
    memory: project
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/wrong-scope.md
    - project/.claude/agents/none.md
    - project/.claude/agents/unknown-tools.md
  clean:
    - project/.claude/agents/writer.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    empty-tools:
      description: Use for empty-tools work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    guarded:
      description: Use for guarded work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    local:
      description: Use for local work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-local }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-local }
      main: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-local }
    none:
      description: Use for none work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
      main: { tools: Grep, model: claude-opus-5-6, effort: medium }
    personal:
      description: Use for personal work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-personal }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-personal }
      main: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-personal }
    read-only:
      description: Use for read-only work.
      background: { tools: Edit Grep Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-line-1 MARK-line-200 }
      foreground: { tools: Edit Grep Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-line-1 MARK-line-200 }
      main: { tools: Edit Grep Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-line-1 MARK-line-200 }
    unknown-tools:
      description: Use for unknown-tools work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    writer:
      description: Use for writer work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    wrong-scope:
      description: Use for wrong-scope work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
      main: { tools: Grep, model: claude-opus-5-6, effort: medium }
