about: The built-in agents with Bash denied and a server configured.
builtIns: true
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
  project/.claude/settings.json: |
    {
      "enableAllProjectMcpServers": true,
      "permissions": {
        "deny": [
          "Bash"
        ]
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    claude:
      background: { tools: Agent Edit EnterWorktree ExitWorktree Glob Grep NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree Glob Grep ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    claude-code-guide:
      background: { tools: Read WebFetch WebSearch, model: claude-haiku-5-5, effort: medium }
    Explore:
      background: { tools: EnterWorktree ExitWorktree Glob Grep Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: CronCreate CronDelete CronList EnterWorktree ExitWorktree Glob Grep ListAgents Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    general-purpose:
      background: { tools: Agent Edit EnterWorktree ExitWorktree Glob Grep NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree Glob Grep ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    Plan:
      background: { tools: EnterWorktree ExitWorktree Glob Grep Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: CronCreate CronDelete CronList EnterWorktree ExitWorktree Glob Grep ListAgents Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    statusline-setup:
      background: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium }
      foreground: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium }
