about: The built-in agents as the main agent.
builtIns: true
modes: [ background, foreground, main ]
files: {}
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    claude:
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    claude-code-guide:
      background: { tools: Bash Read WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
      main: { tools: Bash Read WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
    Explore:
      background: { tools: Bash EnterWorktree ExitWorktree Monitor Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      main: { tools: AskUserQuestion Bash CronCreate CronDelete CronList EnterPlanMode EnterWorktree ExitWorktree ListAgents McpTaskCheck Monitor Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow, model: claude-opus-5-6, effort: medium }
    general-purpose:
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    Plan:
      background: { tools: Bash EnterWorktree ExitWorktree Monitor Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      main: { tools: AskUserQuestion Bash CronCreate CronDelete CronList EnterPlanMode EnterWorktree ExitWorktree ListAgents McpTaskCheck Monitor Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow, model: claude-opus-5-6, effort: medium }
    statusline-setup:
      background: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium }
      main: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium }
