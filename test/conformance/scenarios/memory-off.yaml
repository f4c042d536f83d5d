about: "`memory` does nothing while auto memory is off."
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
  project/.claude/settings.json: |
    {
      "autoMemoryEnabled": false
    }
expect:
  flagged:
    - project/.claude/agents/writer.md
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    guarded:
      description: Use for guarded work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    local:
      description: Use for local work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    personal:
      description: Use for personal work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    read-only:
      description: Use for read-only work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
    writer:
      description: Use for writer work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
