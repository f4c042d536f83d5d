about: CLAUDE_CODE_SUBAGENT_MODEL_FORCE, also on built-in agents.
env:
  CLAUDE_CODE_SUBAGENT_MODEL: haiku
  CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1"
builtIns: true
files:
  project/.claude/agents/own.md: |
    ---
    name: own
    description: Use for own work.
    tools: Read
    model: sonnet
    ---

    Do the work.
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    tools: Read
    model: inherit
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    claude:
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-haiku-5-5, effort: medium }
    claude-code-guide:
      background: { tools: Bash Read WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
    Explore:
      background: { tools: Bash EnterWorktree ExitWorktree Monitor Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
    general-purpose:
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-haiku-5-5, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Read, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Read, model: claude-haiku-5-5, effort: medium }
    own:
      description: Use for own work.
      background: { tools: Read, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Read, model: claude-haiku-5-5, effort: medium }
    Plan:
      background: { tools: Bash EnterWorktree ExitWorktree Monitor Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
    statusline-setup:
      background: { tools: Edit Read, model: claude-haiku-5-5, effort: medium }
      foreground: { tools: Edit Read, model: claude-haiku-5-5, effort: medium }
