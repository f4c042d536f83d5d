about: A server of .mcp.json that nobody has approved. A terminal would ask about it.
modes: [ foreground ]
files:
  project/.mcp.json: |
    {
      "mcpServers": {
        "db": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "db"
          ]
        }
      }
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/refers.md: |
    ---
    name: refers
    description: Use for refers work.
    tools: Read
    mcpServers: [db]
    ---

    Do the work.
observed:
  version: 2.1.358
  agents:
    inherits:
      description: Use for inherits work.
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    refers:
      description: Use for refers work.
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
