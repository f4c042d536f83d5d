about: Built-in agents under a session on Fable.
builtIns: true
files:
  project/.claude/settings.json: '{"model":"fable"}'
  project/.claude/agents/unset.md: |
    ---
    name: unset
    description: Use for unset work.
    tools: Read
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    claude:
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-fable-5-2, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-fable-5-2, effort: medium }
    claude-code-guide:
      background: { tools: Bash Read WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
    Explore:
      background: { tools: Bash EnterWorktree ExitWorktree Monitor Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
    general-purpose:
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-fable-5-2, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-fable-5-2, effort: medium }
    Plan:
      background: { tools: Bash EnterWorktree ExitWorktree Monitor Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-fable-5-2, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-fable-5-2, effort: medium }
    statusline-setup:
      background: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium }
    unset:
      description: Use for unset work.
      background: { tools: Read, model: claude-fable-5-2, effort: medium }
      foreground: { tools: Read, model: claude-fable-5-2, effort: medium }
