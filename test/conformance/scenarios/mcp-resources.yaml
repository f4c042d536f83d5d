about: A server with resources brings tools to read them.
modes: [ background, foreground, main ]
files:
  project/.mcp.json: |
    {
      "mcpServers": {
        "db": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "--resources"
          ]
        }
      }
    }
  project/.claude/settings.json: |
    {
      "enableAllProjectMcpServers": true
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/old-names.md: |
    ---
    name: old-names
    description: Use for old-names work.
    tools: ListMcpResources, ReadMcpResource
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents ListMcpResourcesTool Monitor NotebookEdit Read ReadMcpResourceDirTool ReadMcpResourceTool ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents ListMcpResourcesTool McpTaskCheck Monitor NotebookEdit Read ReadMcpResourceDirTool ReadMcpResourceTool ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    old-names:
      description: Use for old-names work.
      background: refused
      foreground: { tools: ListMcpResourcesTool ReadMcpResourceTool, model: claude-opus-5-6, effort: medium }
      main: { tools: ListMcpResourcesTool ReadMcpResourceTool, model: claude-opus-5-6, effort: medium }
