about: Servers of .mcp.json are approved by name, and odd characters in a name become underscores.
files:
  project/.mcp.json: |
    {
      "mcpServers": {
        "team.wiki": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "off": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        }
      }
    }
  project/.claude/settings.json: |
    {
      "enabledMcpjsonServers": [
        "team.wiki"
      ],
      "disabledMcpjsonServers": [
        "off"
      ]
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/normalised.md: |
    ---
    name: normalised
    description: Use for normalised work.
    tools: Read, mcp__team_wiki__put
    ---

    Do the work.
  project/.claude/agents/disabled.md: |
    ---
    name: disabled
    description: Use for disabled work.
    tools: Read, mcp__off__get
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/disabled.md
  clean:
    - project/.claude/settings.json
    - project/.claude/agents/inherits.md
    - project/.claude/agents/normalised.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    disabled:
      description: Use for disabled work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__team_wiki__get mcp__team_wiki__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__team_wiki__get mcp__team_wiki__put, model: claude-opus-5-6, effort: medium }
    normalised:
      description: Use for normalised work.
      background: { tools: Read mcp__team_wiki__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__team_wiki__put, model: claude-opus-5-6, effort: medium }
