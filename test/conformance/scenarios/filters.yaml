about: One filter applies to every subagent, a second one in the background. The main agent has neither.
modes: [ background, foreground, main ]
files:
  project/.claude/agents/everything.md: |
    ---
    name: everything
    description: Use for everything work.
    tools: Agent, AskUserQuestion, Bash, CronCreate, CronDelete, CronList, Edit, EnterPlanMode, EnterWorktree, ExitPlanMode, ExitWorktree, ListAgents, Monitor, NotebookEdit, Read, ReportFindings, ScheduleWakeup, SendMessage, Skill, TaskStop, WebFetch, WebSearch, Workflow, Write
    ---

    Do the work.
  project/.claude/agents/asks.md: |
    ---
    name: asks
    description: Use for asks work.
    tools: Read, AskUserQuestion, Workflow
    ---

    Do the work.
  project/.claude/agents/only-asks.md: |
    ---
    name: only-asks
    description: Use for only-asks work.
    tools: AskUserQuestion
    ---

    Do the work.
  project/.claude/agents/only-unknown.md: |
    ---
    name: only-unknown
    description: Use for only-unknown work.
    tools: git
    ---

    Do the work.
  project/.claude/agents/cron.md: |
    ---
    name: cron
    description: Use for cron work.
    tools: Read, CronCreate
    ---

    Do the work.
  project/.claude/agents/only-cron.md: |
    ---
    name: only-cron
    description: Use for only-cron work.
    tools: CronList
    ---

    Do the work.
  project/.claude/agents/forced-background.md: |
    ---
    name: forced-background
    description: Use for forced-background work.
    tools: Read, CronList
    background: true
    ---

    Do the work.
  project/.claude/agents/forced-foreground.md: |
    ---
    name: forced-foreground
    description: Use for forced-foreground work.
    tools: Read, CronList
    background: false
    ---

    Do the work.
  project/.claude/agents/planner.md: |
    ---
    name: planner
    description: Use for planner work.
    tools: Read, ExitPlanMode
    permissionMode: plan
    ---

    Do the work.
  project/.claude/agents/planner-inherits.md: |
    ---
    name: planner-inherits
    description: Use for planner-inherits work.
    permissionMode: plan
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/asks.md
    - project/.claude/agents/only-asks.md
    - project/.claude/agents/only-unknown.md
    - project/.claude/agents/cron.md
    - project/.claude/agents/only-cron.md
  clean:
    - project/.claude/agents/planner-inherits.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    asks:
      description: Use for asks work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: AskUserQuestion Read Workflow, model: claude-opus-5-6, effort: medium }
    cron:
      description: Use for cron work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: CronCreate Read, model: claude-opus-5-6, effort: medium }
      main: { tools: CronCreate Read, model: claude-opus-5-6, effort: medium }
    everything:
      description: Use for everything work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    forced-background:
      description: Use for forced-background work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: CronList Read, model: claude-opus-5-6, effort: medium }
    forced-foreground:
      description: Use for forced-foreground work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: CronList Read, model: claude-opus-5-6, effort: medium }
      main: { tools: CronList Read, model: claude-opus-5-6, effort: medium }
    only-asks:
      description: Use for only-asks work.
      background: refused
      foreground: refused
      main: { tools: AskUserQuestion, model: claude-opus-5-6, effort: medium }
    only-cron:
      description: Use for only-cron work.
      background: refused
      foreground: { tools: CronList, model: claude-opus-5-6, effort: medium }
      main: { tools: CronList, model: claude-opus-5-6, effort: medium }
    only-unknown:
      description: Use for only-unknown work.
      background: refused
      foreground: refused
      main: { tools: "", model: claude-opus-5-6, effort: medium }
    planner:
      description: Use for planner work.
      background: { tools: ExitPlanMode Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: ExitPlanMode Read, model: claude-opus-5-6, effort: medium }
      main: { tools: ExitPlanMode Read, model: claude-opus-5-6, effort: medium }
    planner-inherits:
      description: Use for planner-inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitPlanMode ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitPlanMode ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
