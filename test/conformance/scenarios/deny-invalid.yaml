about: Deny rules that are malformed, beside one that is not. A terminal would ask about them.
modes: [ foreground ]
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Edit()",
          "read",
          " Write",
          "Skill ",
          "NotebookEdit(",
          "WebFetch",
          5,
          "Agent(gone)"
        ]
      }
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/gone.md: |
    ---
    name: gone
    description: Use for gone work.
    ---

    Do the work.
observed:
  version: 2.1.358
  agents:
    inherits:
      description: Use for inherits work.
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebSearch Write, model: claude-opus-5-6, effort: medium }
