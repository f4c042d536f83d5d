about: CLAUDE_CODE_ENABLE_TASKS=0 swaps the task-list tools for TodoWrite.
env:
  CLAUDE_CODE_ENABLE_TODO_TOOLS: "true"
  CLAUDE_CODE_ENABLE_TASKS: "0"
files:
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop TodoWrite ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop TodoWrite ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
