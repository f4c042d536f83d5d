about: Which skills are preloaded.
files:
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use for one work.
    tools: Read
    skills:
      - house
    ---

    Do the work.
  project/.claude/agents/string.md: |
    ---
    name: string
    description: Use for string work.
    tools: Read
    skills: house, mine
    ---

    Do the work.
  project/.claude/agents/command.md: |
    ---
    name: command
    description: Use for command work.
    tools: Read
    skills: [ship]
    ---

    Do the work.
  project/.claude/agents/both-scopes.md: |
    ---
    name: both-scopes
    description: Use for both-scopes work.
    tools: Read
    skills: [twin]
    ---

    Do the work.
  project/.claude/agents/typo.md: |
    ---
    name: typo
    description: Use for typo work.
    tools: Read
    skills: [huose]
    ---

    Do the work.
  project/.claude/agents/manual.md: |
    ---
    name: manual
    description: Use for manual work.
    tools: Read
    skills: [manual]
    ---

    Do the work.
  project/.claude/agents/path.md: |
    ---
    name: path
    description: Use for path work.
    tools: Read
    skills: [.claude/skills/house/SKILL.md]
    ---

    Do the work.
  project/.claude/agents/flat-file.md: |
    ---
    name: flat-file
    description: Use for flat-file work.
    tools: Read
    skills: [flat]
    ---

    Do the work.
  project/.claude/agents/by-folder.md: |
    ---
    name: by-folder
    description: Use for by-folder work.
    tools: Read
    skills: [folder]
    ---

    Do the work.
  project/.claude/agents/by-field.md: |
    ---
    name: by-field
    description: Use for by-field work.
    tools: Read
    skills: [field]
    ---

    Do the work.
  project/.claude/agents/hidden.md: |
    ---
    name: hidden
    description: Use for hidden work.
    tools: Read
    skills: [hidden]
    ---

    Do the work.
  project/.claude/skills/house/SKILL.md: |
    ---
    name: house
    description: House rules.
    ---

    MARK-house
  home/.claude/skills/mine/SKILL.md: |
    ---
    name: mine
    description: House rules.
    ---

    MARK-mine
  project/.claude/skills/manual/SKILL.md: |
    ---
    name: manual
    description: House rules.
    disable-model-invocation: true
    ---

    MARK-manual
  project/.claude/skills/hidden/SKILL.md: |
    ---
    name: hidden
    description: House rules.
    user-invocable: false
    ---

    MARK-hidden
  project/.claude/skills/twin/SKILL.md: |
    ---
    name: twin
    description: House rules.
    ---

    MARK-project-twin
  home/.claude/skills/twin/SKILL.md: |
    ---
    name: twin
    description: House rules.
    ---

    MARK-personal-twin
  project/.claude/commands/ship.md: |
    ---
    description: Ships.
    ---

    MARK-ship
  project/.claude/skills/flat.md: |
    ---
    name: flat
    description: Flat.
    ---

    MARK-flat
  project/.claude/skills/folder/SKILL.md: |
    ---
    name: field
    description: Two names.
    ---

    MARK-two-names
expect:
  flagged:
    - project/.claude/agents/typo.md
    - project/.claude/agents/manual.md
    - project/.claude/agents/path.md
    - project/.claude/agents/flat-file.md
  clean:
    - project/.claude/agents/one.md
    - project/.claude/agents/string.md
    - project/.claude/agents/command.md
    - project/.claude/agents/hidden.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    both-scopes:
      description: Use for both-scopes work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-personal-twin }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-personal-twin }
    by-field:
      description: Use for by-field work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-two-names }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-two-names }
    by-folder:
      description: Use for by-folder work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-two-names }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-two-names }
    command:
      description: Use for command work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-ship }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-ship }
    flat-file:
      description: Use for flat-file work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    hidden:
      description: Use for hidden work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-hidden }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-hidden }
    manual:
      description: Use for manual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    one:
      description: Use for one work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house }
    path:
      description: Use for path work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    string:
      description: Use for string work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house MARK-mine }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house MARK-mine }
    typo:
      description: Use for typo work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
