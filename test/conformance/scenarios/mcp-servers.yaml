about: "`mcpServers` grants the whole server, whatever `tools` lists."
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
  project/.claude/agents/reference.md: |
    ---
    name: reference
    description: Use for reference work.
    tools: Read
    mcpServers:
      - db
    ---

    Do the work.
  project/.claude/agents/inline.md: |
    ---
    name: inline
    description: Use for inline work.
    tools: Read
    mcpServers:
      - own:
          type: stdio
          command: node
          args: ["$MCP_SERVER"]
    ---

    Do the work.
  project/.claude/agents/inline-inherits.md: |
    ---
    name: inline-inherits
    description: Use for inline-inherits work.
    mcpServers:
      - own:
          type: stdio
          command: node
          args: ["$MCP_SERVER"]
    ---

    Do the work.
  project/.claude/agents/narrowed.md: |
    ---
    name: narrowed
    description: Use for narrowed work.
    tools: Read, mcp__own__get
    mcpServers:
      - own:
          type: stdio
          command: node
          args: ["$MCP_SERVER"]
    ---

    Do the work.
  project/.claude/agents/denied.md: |
    ---
    name: denied
    description: Use for denied work.
    tools: Read, mcp__own
    disallowedTools: mcp__own__put
    mcpServers:
      - own:
          type: stdio
          command: node
          args: ["$MCP_SERVER"]
    ---

    Do the work.
  project/.claude/agents/map.md: |
    ---
    name: map
    description: Use for map work.
    tools: Read
    mcpServers:
      own:
        command: node
        args: ["$MCP_SERVER"]
    ---

    Do the work.
  project/.claude/agents/string.md: |
    ---
    name: string
    description: Use for string work.
    tools: Read
    mcpServers: db
    ---

    Do the work.
  project/.claude/agents/flat-indent.md: |
    ---
    name: flat-indent
    description: Use for flat-indent work.
    tools: Read
    mcpServers:
      - own:
        command: node
        args: ["$MCP_SERVER"]
    ---

    Do the work.
  project/.claude/agents/no-command.md: |
    ---
    name: no-command
    description: Use for no-command work.
    tools: Read
    mcpServers:
      - own:
          type: stdio
    ---

    Do the work.
  project/.claude/agents/reference-typo.md: |
    ---
    name: reference-typo
    description: Use for reference-typo work.
    tools: Read
    mcpServers: [issue-trakcer]
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/narrowed.md
    - project/.claude/agents/map.md
    - project/.claude/agents/string.md
    - project/.claude/agents/flat-indent.md
    - project/.claude/agents/no-command.md
    - project/.claude/agents/reference-typo.md
  clean:
    - project/.claude/agents/inline-inherits.md
    - project/.claude/agents/denied.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    denied:
      description: Use for denied work.
      background: { tools: Read mcp__own__get, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__own__get, model: claude-opus-5-6, effort: medium }
    flat-indent:
      description: Use for flat-indent work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    inline:
      description: Use for inline work.
      background: { tools: Read mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
    inline-inherits:
      description: Use for inline-inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put mcp__issue-tracker__get mcp__issue-tracker__put mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put mcp__issue-tracker__get mcp__issue-tracker__put mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
    map:
      description: Use for map work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    narrowed:
      description: Use for narrowed work.
      background: { tools: Read mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
    no-command:
      description: Use for no-command work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    reference:
      description: Use for reference work.
      background: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    reference-typo:
      description: Use for reference-typo work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    string:
      description: Use for string work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
