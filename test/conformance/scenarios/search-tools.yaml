about: Grep and Glob exist only for an agent without Bash.
modes: [ background, foreground, main ]
files:
  project/.claude/agents/alone.md: |
    ---
    name: alone
    description: Use for alone work.
    tools: Grep, Glob
    ---

    Do the work.
  project/.claude/agents/beside-bash.md: |
    ---
    name: beside-bash
    description: Use for beside-bash work.
    tools: Grep, Glob, Bash
    ---

    Do the work.
  project/.claude/agents/bash-denied.md: |
    ---
    name: bash-denied
    description: Use for bash-denied work.
    disallowedTools: Bash
    ---

    Do the work.
  project/.claude/agents/listed-and-denied.md: |
    ---
    name: listed-and-denied
    description: Use for listed-and-denied work.
    tools: Grep, Glob, Bash
    disallowedTools: Bash
    ---

    Do the work.
  project/.claude/agents/only-read.md: |
    ---
    name: only-read
    description: Use for only-read work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/grep-denied.md: |
    ---
    name: grep-denied
    description: Use for grep-denied work.
    disallowedTools: Bash, Grep
    ---

    Do the work.
expect:
  flagged: []
  clean:
    - project/.claude/agents/alone.md
    - project/.claude/agents/beside-bash.md
    - project/.claude/agents/bash-denied.md
    - project/.claude/agents/only-read.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    alone:
      description: Use for alone work.
      background: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
      main: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
    bash-denied:
      description: Use for bash-denied work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    beside-bash:
      description: Use for beside-bash work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
      main: { tools: Bash, model: claude-opus-5-6, effort: medium }
    grep-denied:
      description: Use for grep-denied work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    listed-and-denied:
      description: Use for listed-and-denied work.
      background: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
      main: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
    only-read:
      description: Use for only-read work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
