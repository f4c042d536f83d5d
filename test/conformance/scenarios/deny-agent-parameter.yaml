about: A deny rule tests the `subagent_type` parameter.
files:
  project/.claude/agents/worker.md: |
    ---
    name: worker
    description: Use for worker work.
    ---

    Do the work.
  project/.claude/agents/db-reader.md: |
    ---
    name: db-reader
    description: Use for db-reader work.
    ---

    Do the work.
  project/.claude/agents/kept.md: |
    ---
    name: kept
    description: Use for kept work.
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(subagent_type:worker)",
          "Agent(subagent_type:db-*)"
        ]
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    db-reader:
      description: Use for db-reader work.
      background: refused
      foreground: refused
    kept:
      description: Use for kept work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    worker:
      description: Use for worker work.
      background: refused
      foreground: refused
