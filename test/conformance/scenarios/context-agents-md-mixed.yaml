about: AGENTS.md in the start folder, below a CLAUDE.md.
cwd: project/app
files:
  project/.claude/agents/usual.md: |
    ---
    name: usual
    description: Use for usual work.
    tools: Read
    ---

    Do the work.
  project/.claude/CLAUDE.md: MARK-root
  project/app/AGENTS.md: MARK-agents-app
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    usual:
      description: Use for usual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-root }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-root }
