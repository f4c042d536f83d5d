about: The common kinds of agent, written correctly.
modes: [ background, foreground, main ]
files:
  project/.claude/agents/reviewer.md: |
    ---
    name: reviewer
    description: Use for reviewer work.
    tools: Read, Grep, Glob
    model: sonnet
    ---

    Do the work.
  project/.claude/agents/reviewer-bash.md: |
    ---
    name: reviewer-bash
    description: Use for reviewer-bash work.
    tools: Read, Grep, Glob, Bash
    model: inherit
    ---

    Do the work.
  project/.claude/agents/debugger.md: |
    ---
    name: debugger
    description: Use for debugger work.
    tools: Read, Edit, Bash, Grep, Glob
    ---

    Do the work.
  project/.claude/agents/api-developer.md: |
    ---
    name: api-developer
    description: Use for api-developer work.
    tools: Read, Edit, Bash, Grep, Glob
    model: sonnet
    memory: project
    permissionMode: acceptEdits
    maxTurns: 50
    skills:
      - api-conventions
    ---

    Do the work.
  project/.claude/agents/no-writes.md: |
    ---
    name: no-writes
    description: Use for no-writes work.
    disallowedTools: Write, Edit
    ---

    Do the work.
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/coordinator.md: |
    ---
    name: coordinator
    description: Use for coordinator work.
    tools: Agent(reviewer, debugger), Read, Bash
    ---

    Do the work.
  project/.claude/skills/api-conventions/SKILL.md: |
    ---
    name: api-conventions
    description: House rules.
    ---

    MARK-api-conventions
expect:
  flagged: []
  clean:
    - project/.claude/agents/reviewer.md
    - project/.claude/agents/reviewer-bash.md
    - project/.claude/agents/debugger.md
    - project/.claude/agents/api-developer.md
    - project/.claude/agents/no-writes.md
    - project/.claude/agents/inherits.md
    - project/.claude/agents/coordinator.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    api-developer:
      description: Use for api-developer work.
      background: { tools: Bash Edit Read Write, model: claude-sonnet-5-6, effort: medium, marks: MARK-api-conventions }
      foreground: { tools: Bash Edit Read Write, model: claude-sonnet-5-6, effort: medium, marks: MARK-api-conventions }
      main: { tools: Bash Edit Read Write, model: claude-sonnet-5-6, effort: medium }
    coordinator:
      description: Use for coordinator work.
      background: { tools: Agent Bash Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent Bash Read, model: claude-opus-5-6, effort: medium }
    debugger:
      description: Use for debugger work.
      background: { tools: Bash Edit Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash Edit Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Bash Edit Read, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    no-writes:
      description: Use for no-writes work.
      background: { tools: Agent Bash EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow, model: claude-opus-5-6, effort: medium }
    reviewer:
      description: Use for reviewer work.
      background: { tools: Glob Grep Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Glob Grep Read, model: claude-sonnet-5-6, effort: medium }
      main: { tools: Glob Grep Read, model: claude-sonnet-5-6, effort: medium }
    reviewer-bash:
      description: Use for reviewer-bash work.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
