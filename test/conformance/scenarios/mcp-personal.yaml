about: Servers from the personal configuration.
files:
  home/.claude.json: |
    {
      "mcpServers": {
        "mine": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        }
      },
      "projects": {
        "$ROOT/project": {
          "mcpServers": {
            "here": {
              "command": "node",
              "args": [
                "$MCP_SERVER"
              ]
            }
          }
        },
        "/elsewhere": {
          "mcpServers": {
            "there": {
              "command": "node",
              "args": [
                "$MCP_SERVER"
              ]
            }
          }
        }
      }
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/both.md: |
    ---
    name: both
    description: Use for both work.
    tools: mcp__mine, mcp__here__get
    ---

    Do the work.
expect:
  flagged: []
  clean:
    - project/.claude/agents/inherits.md
    - project/.claude/agents/both.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    both:
      description: Use for both work.
      background: { tools: mcp__here__get mcp__mine__get mcp__mine__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: mcp__here__get mcp__mine__get mcp__mine__put, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__here__get mcp__here__put mcp__mine__get mcp__mine__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__here__get mcp__here__put mcp__mine__get mcp__mine__put, model: claude-opus-5-6, effort: medium }
