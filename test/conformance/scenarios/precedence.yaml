about: "Started in a subfolder: the closest folder wins, then the personal one. The search stops at the repository."
cwd: project/app/src
files:
  home/.claude/agents/a.md: |
    ---
    name: shared
    description: From home.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/b.md: |
    ---
    name: shared
    description: From the root.
    tools: Read
    ---

    Do the work.
  project/app/.claude/agents/c.md: |
    ---
    name: shared
    description: From app.
    tools: Read
    ---

    Do the work.
  home/.claude/agents/d.md: |
    ---
    name: second
    description: From home.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/e.md: |
    ---
    name: second
    description: From the root.
    tools: Read
    ---

    Do the work.
  .claude/agents/f.md: |
    ---
    name: above
    description: From above the repository.
    tools: Read
    ---

    Do the work.
  project/web/.claude/agents/g.md: |
    ---
    name: sibling
    description: From web.
    tools: Read
    ---

    Do the work.
  home/.claude/agents/h.md: |
    ---
    name: fallback
    description: From home.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/i.md: |
    ---
    name: fallback
    tools: Read
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/i.md
  clean:
    - project/app/.claude/agents/c.md
    - project/.claude/agents/e.md
    - home/.claude/agents/h.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    fallback:
      description: From home.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    second:
      description: From the root.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    shared:
      description: From app.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
