about: "With background tasks off, `background: true` does nothing."
modes: [ background, foreground, main ]
env:
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1"
files:
  project/.claude/agents/forced.md: |
    ---
    name: forced
    description: Use for forced work.
    background: true
    ---

    Do the work.
  project/.claude/agents/monitor.md: |
    ---
    name: monitor
    description: Use for monitor work.
    tools: Monitor, TaskStop
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    forced:
      description: Use for forced work.
      background: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    monitor:
      description: Use for monitor work.
      background: { tools: Monitor TaskStop, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Monitor TaskStop, model: claude-opus-5-6, effort: medium }
      main: { tools: Monitor TaskStop, model: claude-opus-5-6, effort: medium }
