about: AGENTS.md where a project has no CLAUDE.md.
cwd: project/app
files:
  project/.claude/agents/usual.md: |
    ---
    name: usual
    description: Use for usual work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/omits.md: |
    ---
    name: omits
    description: Use for omits work.
    tools: Read
    omitClaudeMd: true
    ---

    Do the work.
  project/AGENTS.md: MARK-agents-root
  project/.claude/AGENTS.md: MARK-agents-dot
  project/app/AGENTS.md: MARK-agents-app @more.md
  project/app/more.md: MARK-more
  project/AGENTS.local.md: MARK-agents-local
  project/.claude/rules/a.md: MARK-rule
  home/.claude/CLAUDE.md: MARK-personal
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    omits:
      description: Use for omits work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    usual:
      description: Use for usual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-agents-app MARK-agents-dot MARK-agents-root MARK-more MARK-personal MARK-rule }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-agents-app MARK-agents-dot MARK-agents-root MARK-more MARK-personal MARK-rule }
