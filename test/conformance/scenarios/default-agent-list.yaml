about: The `Agent(...)` list of the main agent limits which agents are on offer.
files:
  project/.claude/settings.json: |
    {
      "agent": "lead"
    }
  project/.claude/agents/lead.md: |
    ---
    name: lead
    description: Use for lead work.
    tools: Agent(worker, Plan), Read, Bash, Edit
    disallowedTools: Edit
    ---

    Do the work.
  project/.claude/agents/worker.md: |
    ---
    name: worker
    description: Use for worker work.
    ---

    Do the work.
  project/.claude/agents/other.md: |
    ---
    name: other
    description: Use for other work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Plan
  agents:
    worker:
      description: Use for worker work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
