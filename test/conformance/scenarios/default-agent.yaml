about: "The `agent` setting: its tools bound those of every subagent."
files:
  project/.claude/settings.json: |
    {
      "agent": "lead"
    }
  project/.claude/agents/lead.md: |
    ---
    name: lead
    description: Use for lead work.
    tools: Agent, Read, Grep, Skill
    ---

    Do the work.
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/wider.md: |
    ---
    name: wider
    description: Use for wider work.
    tools: Read, Bash, Write
    ---

    Do the work.
  project/.claude/agents/search.md: |
    ---
    name: search
    description: Use for search work.
    tools: Glob
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    lead:
      description: Use for lead work.
      background: { tools: Agent Grep Read Skill, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Grep Read Skill, model: claude-opus-5-6, effort: medium }
    search:
      description: Use for search work.
      background: { tools: Glob, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Glob, model: claude-opus-5-6, effort: medium }
    wider:
      description: Use for wider work.
      background: { tools: Bash Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash Read Write, model: claude-opus-5-6, effort: medium }
