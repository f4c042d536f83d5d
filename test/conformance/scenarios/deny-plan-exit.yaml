about: A subagent in plan mode keeps a denied ExitPlanMode.
modes: [ background, main ]
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "ExitPlanMode"
        ]
      }
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    permissionMode: plan
    ---

    Do the work.
  project/.claude/agents/lists.md: |
    ---
    name: lists
    description: Use for lists work.
    permissionMode: plan
    tools: Read, ExitPlanMode
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitPlanMode ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    lists:
      description: Use for lists work.
      background: { tools: ExitPlanMode Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
