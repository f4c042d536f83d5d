about: Tool lists of the main agent.
modes: [ background, foreground, main ]
files:
  project/.mcp.json: |
    {
      "mcpServers": {
        "db": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        }
      }
    }
  project/.claude/settings.json: |
    {
      "enableAllProjectMcpServers": true
    }
  project/.claude/agents/no-bash.md: |
    ---
    name: no-bash
    description: Use for no-bash work.
    disallowedTools: Bash
    ---

    Do the work.
  project/.claude/agents/monitor.md: |
    ---
    name: monitor
    description: Use for monitor work.
    tools: Monitor, Grep, Bash
    disallowedTools: Bash
    ---

    Do the work.
  project/.claude/agents/isolated.md: |
    ---
    name: isolated
    description: Use for isolated work.
    isolation: worktree
    background: true
    permissionMode: plan
    ---

    Do the work.
  project/.claude/agents/own.md: |
    ---
    name: own
    description: Use for own work.
    tools: Read
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/own-inherits.md: |
    ---
    name: own-inherits
    description: Use for own-inherits work.
    disallowedTools: mcp__own__put
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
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
  project/.claude/agents/server.md: |
    ---
    name: server
    description: Use for server work.
    tools: mcp__db, Task, ListPeers, RunWorkflow
    ---

    Do the work.
  project/.claude/agents/empty.md: |
    ---
    name: empty
    description: Use for empty work.
    tools: []
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    empty:
      description: Use for empty work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
      main: { tools: "", model: claude-opus-5-6, effort: medium }
    isolated:
      description: Use for isolated work.
      background: { tools: Agent Bash Edit EnterWorktree ExitPlanMode ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash Edit EnterWorktree ExitPlanMode ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    monitor:
      description: Use for monitor work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
      main: { tools: Grep, model: claude-opus-5-6, effort: medium }
    no-bash:
      description: Use for no-bash work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    own:
      description: Use for own work.
      background: { tools: Read mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    own-inherits:
      description: Use for own-inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put mcp__own__get, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put mcp__own__get, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write mcp__db__get mcp__db__put mcp__own__get, model: claude-opus-5-6, effort: medium }
    refers:
      description: Use for refers work.
      background: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    server:
      description: Use for server work.
      background: { tools: Agent mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent ListAgents mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent ListAgents mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
