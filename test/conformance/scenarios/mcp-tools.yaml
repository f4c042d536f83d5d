about: MCP tools in `tools` and `disallowedTools`. Each server has the tools `get` and `put`.
files:
  project/.mcp.json: |
    {
      "mcpServers": {
        "db": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "issue-tracker": {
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
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/none.md: |
    ---
    name: none
    description: Use for none work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/one-tool.md: |
    ---
    name: one-tool
    description: Use for one-tool work.
    tools: Read, mcp__db__get
    ---

    Do the work.
  project/.claude/agents/server.md: |
    ---
    name: server
    description: Use for server work.
    tools: Read, mcp__db
    ---

    Do the work.
  project/.claude/agents/server-star.md: |
    ---
    name: server-star
    description: Use for server-star work.
    tools: mcp__issue-tracker__*
    ---

    Do the work.
  project/.claude/agents/all-star.md: |
    ---
    name: all-star
    description: Use for all-star work.
    tools: Read, mcp__*
    ---

    Do the work.
  project/.claude/agents/bare-server.md: |
    ---
    name: bare-server
    description: Use for bare-server work.
    tools: Read, db
    ---

    Do the work.
  project/.claude/agents/single-underscores.md: |
    ---
    name: single-underscores
    description: Use for single-underscores work.
    tools: Read, mcp_db_get
    ---

    Do the work.
  project/.claude/agents/server-typo.md: |
    ---
    name: server-typo
    description: Use for server-typo work.
    tools: Read, mcp__issue_tracker__get
    ---

    Do the work.
  project/.claude/agents/unknown-server.md: |
    ---
    name: unknown-server
    description: Use for unknown-server work.
    tools: Read, mcp__figma__get
    ---

    Do the work.
  project/.claude/agents/deny-tool.md: |
    ---
    name: deny-tool
    description: Use for deny-tool work.
    disallowedTools: mcp__db__put
    ---

    Do the work.
  project/.claude/agents/deny-server.md: |
    ---
    name: deny-server
    description: Use for deny-server work.
    disallowedTools: mcp__db
    ---

    Do the work.
  project/.claude/agents/deny-all.md: |
    ---
    name: deny-all
    description: Use for deny-all work.
    disallowedTools: mcp__*
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/bare-server.md
    - project/.claude/agents/single-underscores.md
    - project/.claude/agents/server-typo.md
  clean:
    - project/.claude/agents/inherits.md
    - project/.claude/agents/none.md
    - project/.claude/agents/one-tool.md
    - project/.claude/agents/server.md
    - project/.claude/agents/server-star.md
    - project/.claude/agents/deny-tool.md
    - project/.claude/agents/deny-server.md
    - project/.claude/agents/deny-all.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    all-star:
      description: Use for all-star work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    bare-server:
      description: Use for bare-server work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    deny-all:
      description: Use for deny-all work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    deny-server:
      description: Use for deny-server work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__issue-tracker__get mcp__issue-tracker__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__issue-tracker__get mcp__issue-tracker__put, model: claude-opus-5-6, effort: medium }
    deny-tool:
      description: Use for deny-tool work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__issue-tracker__get mcp__issue-tracker__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__issue-tracker__get mcp__issue-tracker__put, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put mcp__issue-tracker__get mcp__issue-tracker__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put mcp__issue-tracker__get mcp__issue-tracker__put, model: claude-opus-5-6, effort: medium }
    none:
      description: Use for none work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    one-tool:
      description: Use for one-tool work.
      background: { tools: Read mcp__db__get, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get, model: claude-opus-5-6, effort: medium }
    server:
      description: Use for server work.
      background: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    server-star:
      description: Use for server-star work.
      background: { tools: mcp__issue-tracker__get mcp__issue-tracker__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: mcp__issue-tracker__get mcp__issue-tracker__put, model: claude-opus-5-6, effort: medium }
    server-typo:
      description: Use for server-typo work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    single-underscores:
      description: Use for single-underscores work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    unknown-server:
      description: Use for unknown-server work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
