about: AGENTS.md in a project under the home folder, and the imports of a rule.
cwd: home/work
files:
  home/.claude/agents/usual.md: |
    ---
    name: usual
    description: Use for usual work.
    tools: Read
    ---

    Do the work.
  home/.claude/CLAUDE.md: MARK-personal
  home/work/AGENTS.md: MARK-agents
  home/work/.claude/rules/a.md: MARK-rule @../../scoped.md
  home/work/scoped.md: |-
    ---
    paths: src/**
    ---
    MARK-scoped-import
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    usual:
      description: Use for usual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-agents MARK-personal MARK-rule }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-agents MARK-personal MARK-rule }
