about: Inline servers of the main agent.
modes: [ main ]
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "mcp__muted"
        ]
      }
    }
  project/.claude/agents/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    tools: Read, mcp__own
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/one-tool.md: |
    ---
    name: one-tool
    description: Use for one-tool work.
    tools: Read, mcp__own__get
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/all-off.md: |
    ---
    name: all-off
    description: Use for all-off work.
    disallowedTools: mcp__own
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/listed-off.md: |
    ---
    name: listed-off
    description: Use for listed-off work.
    tools: mcp__own
    disallowedTools: mcp__own__put
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/muted.md: |
    ---
    name: muted
    description: Use for muted work.
    mcpServers:
      - muted:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    all-off:
      description: Use for all-off work.
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    listed:
      description: Use for listed work.
      main: { tools: Read mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
    listed-off:
      description: Use for listed-off work.
      main: { tools: mcp__own__get, model: claude-opus-5-6, effort: medium }
    muted:
      description: Use for muted work.
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    one-tool:
      description: Use for one-tool work.
      main: { tools: Read mcp__own__get, model: claude-opus-5-6, effort: medium }
