about: CLAUDE_CODE_ENABLE_TODO_TOOLS brings the task-list tools back.
env:
  CLAUDE_CODE_ENABLE_TODO_TOOLS: "1"
files:
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/lists.md: |
    ---
    name: lists
    description: Use for lists work.
    tools: TodoWrite, TaskCreate
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskCreate TaskGet TaskList TaskStop TaskUpdate ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    lists:
      description: Use for lists work.
      background: refused
      foreground: { tools: TaskCreate, model: claude-opus-5-6, effort: medium }
