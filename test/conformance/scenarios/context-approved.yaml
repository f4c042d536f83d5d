about: Imports from outside the start folder once approved, and AGENTS.md beside only a CLAUDE.local.md.
files:
  project/.claude/agents/usual.md: |
    ---
    name: usual
    description: Use for usual work.
    tools: Read
    ---

    Do the work.
  project/AGENTS.md: MARK-agents
  project/CLAUDE.local.md: MARK-local @../outside/far.md
  outside/far.md: MARK-far
  home/.claude.json: '{"projects":{"$ROOT/project":{"hasClaudeMdExternalIncludesWarningShown":true,"hasClaudeMdExternalIncludesApproved":true}}}'
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    usual:
      description: Use for usual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-far MARK-local }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-far MARK-local }
