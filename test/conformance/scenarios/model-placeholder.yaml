about: A variable in `model` is not filled in.
env:
  MODEL: haiku
files:
  project/.claude/agents/variable.md: |
    ---
    name: variable
    description: Does work.
    model: ${MODEL}
    ---

    Do the work.
  project/.claude/agents/choice.md: |
    ---
    name: choice
    description: Does work.
    model: sonnet|opus
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    choice:
      description: Does work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: sonnet|opus, effort: high }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: sonnet|opus, effort: high }
    variable:
      description: Does work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: "${MODEL}", effort: high }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: "${MODEL}", effort: high }
