about: An allow-list of servers, and entries that are malformed.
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
        "other": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "broken": {
          "args": []
        },
        "typo": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ],
          "type": "stdoi"
        },
        "flagged": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ],
          "disabled": true
        }
      }
    }
  project/.claude/settings.json: |
    {
      "enableAllProjectMcpServers": true,
      "allowedMcpServers": [
        {
          "serverName": "db"
        },
        {
          "serverName": "broken"
        },
        {
          "serverName": "typo"
        },
        {
          "serverName": "flagged"
        }
      ]
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/inline.md: |
    ---
    name: inline
    description: Use for inline work.
    tools: Read
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/namesake.md: |
    ---
    name: namesake
    description: Use for namesake work.
    tools: Read
    mcpServers:
      - db:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put mcp__flagged__get mcp__flagged__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__db__get mcp__db__put mcp__flagged__get mcp__flagged__put, model: claude-opus-5-6, effort: medium }
    inline:
      description: Use for inline work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    namesake:
      description: Use for namesake work.
      background: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
