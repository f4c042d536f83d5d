about: Case and spaces in the values that change tools.
files:
  project/.claude/agents/memory-case.md: |
    ---
    name: memory-case
    description: Use for memory-case work.
    tools: Bash
    memory: Project
    ---

    Do the work.
  project/.claude/agents/memory-padded.md: |
    ---
    name: memory-padded
    description: Use for memory-padded work.
    tools: Bash
    memory: " project"
    ---

    Do the work.
  project/.claude/agents/memory-true.md: |
    ---
    name: memory-true
    description: Use for memory-true work.
    tools: Bash
    memory: true
    ---

    Do the work.
  project/.claude/agents/memory-list.md: |
    ---
    name: memory-list
    description: Use for memory-list work.
    tools: Bash
    memory: [project]
    ---

    Do the work.
  project/.claude/agents/plan-case.md: |
    ---
    name: plan-case
    description: Use for plan-case work.
    tools: Read, ExitPlanMode
    permissionMode: Plan
    ---

    Do the work.
  project/.claude/agents/plan-list.md: |
    ---
    name: plan-list
    description: Use for plan-list work.
    tools: Read, ExitPlanMode
    permissionMode: [plan]
    ---

    Do the work.
  project/.claude/agents/background-list.md: |
    ---
    name: background-list
    description: Use for background-list work.
    tools: Read, CronList
    background: [true]
    ---

    Do the work.
  project/.claude/agents/tools-false.md: |
    ---
    name: tools-false
    description: Use for tools-false work.
    tools: false
    ---

    Do the work.
  project/.claude/agents/tools-zero.md: |
    ---
    name: tools-zero
    description: Use for tools-zero work.
    tools: 0
    ---

    Do the work.
  project/.claude/agents/off-map.md: |
    ---
    name: off-map
    description: Use for off-map work.
    tools: Read
    disallowedTools: {Read: true}
    ---

    Do the work.
  project/.claude/agents/star-padded.md: |
    ---
    name: star-padded
    description: Use for star-padded work.
    tools: [" * "]
    disallowedTools: Agent, Skill, Edit, Write, Bash, Read
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    background-list:
      description: Use for background-list work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: CronList Read, model: claude-opus-5-6, effort: medium }
    memory-case:
      description: Use for memory-case work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    memory-list:
      description: Use for memory-list work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    memory-padded:
      description: Use for memory-padded work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    memory-true:
      description: Use for memory-true work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    off-map:
      description: Use for off-map work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    plan-case:
      description: Use for plan-case work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    plan-list:
      description: Use for plan-list work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    star-padded:
      description: Use for star-padded work.
      background: { tools: EnterWorktree ExitWorktree NotebookEdit SendMessage TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents NotebookEdit ReportFindings SendMessage TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
    tools-false:
      description: Use for tools-false work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    tools-zero:
      description: Use for tools-zero work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
