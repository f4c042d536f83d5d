about: Which `ask` rules stop the launch of an agent.
modes: [foreground]
files:
  project/.claude/agents/worker.md: |
    ---
    name: worker
    description: Use for worker work.
    ---

    Do the work.
  project/.claude/agents/second.md: |
    ---
    name: second
    description: Use for second work.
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
        "defaultMode": "dontAsk",
        "ask": [
          "Agent(worker)",
          "Agent(subagent_type:second)"
        ]
      }
    }
observed:
  version: 2.1.358
  agents:
    kept:
      description: Use for kept work.
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    second:
      description: Use for second work.
      foreground: refused
    worker:
      description: Use for worker work.
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
