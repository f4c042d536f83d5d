about: Task-list tools follow the model of the session, not that of the agent.
files:
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/old-model.md: |
    ---
    name: old-model
    description: Use for old-model work.
    model: claude-sonnet-4-5
    ---

    Do the work.
  project/.claude/agents/old-model-lists.md: |
    ---
    name: old-model-lists
    description: Use for old-model-lists work.
    model: claude-haiku-4-5
    tools: Read, TodoWrite, TaskCreate
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    old-model:
      description: Use for old-model work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-sonnet-4-5 }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-sonnet-4-5 }
    old-model-lists:
      description: Use for old-model-lists work.
      background: { tools: Read, model: claude-haiku-4-5 }
      foreground: { tools: Read, model: claude-haiku-4-5 }
